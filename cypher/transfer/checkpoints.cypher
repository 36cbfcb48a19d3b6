// The checkpoints, or the one of a name, with the agents that each has saved and their days.
MATCH (checkpoint:Checkpoint)
WHERE checkpoint.memgraph_id IS NOT NULL
WITH checkpoint WHERE checkpoint.name = coalesce($name, checkpoint.name)
RETURN checkpoint.name AS name, checkpoint.whole_store AS whole_store,
       [(checkpoint)-[:SAVES]->(part {number: 0}) | [part.name, part.day]] AS agents
ORDER BY name
