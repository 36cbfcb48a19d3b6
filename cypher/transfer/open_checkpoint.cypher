// Create a checkpoint if it is new, and let go of what is about to be saved anew.
MERGE (checkpoint:Checkpoint {memgraph_id: $name})
SET checkpoint.name = $name,
    checkpoint.whole_store = $whole_store OR coalesce(checkpoint.whole_store, false)
WITH checkpoint
MATCH (checkpoint)-[saves:SAVES]->(part:SavedAgent)
WHERE $whole_store OR part.name IN $agents
DELETE saves
RETURN elementId(part) AS id
