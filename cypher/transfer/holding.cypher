// The checkpoints that have saved an agent of this name. It locks none, as its caller may hold an
// agent's lock, and others lock checkpoints first.
MATCH (checkpoint:Checkpoint)
WHERE checkpoint.memgraph_id IS NOT NULL
WITH checkpoint WHERE $name IN [(checkpoint)-[:SAVES]->(part {number: 0}) | part.name]
RETURN checkpoint.name AS name
ORDER BY name
