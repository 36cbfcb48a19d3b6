// The checkpoints that have saved an agent of this name. Its caller may hold an agent's lock, and so
// cannot take that of the checkpoints, which comes first.
MATCH (checkpoint:Checkpoint)
WHERE checkpoint.memgraph_id IS NOT NULL
WITH checkpoint WHERE $name IN [(checkpoint)-[:SAVES]->(part {number: 0}) | part.name]
RETURN checkpoint.name AS name
ORDER BY name
