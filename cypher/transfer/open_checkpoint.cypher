// Lock a checkpoint, after creating it if it is new, and drop what is about to be saved anew.
MERGE (checkpoint:Checkpoint {memgraph_id: $name})
SET checkpoint.name = $name,
    checkpoint.whole_store = $whole_store OR coalesce(checkpoint.whole_store, false)
WITH checkpoint
MATCH (checkpoint)-[:SAVES]->(part)
WHERE $whole_store OR part.name IN $agents
DETACH DELETE part
