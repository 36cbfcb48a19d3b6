// Delete a checkpoint, and give the parts that it has let go of.
MATCH (checkpoint:Checkpoint {memgraph_id: $name})
WITH checkpoint, [(checkpoint)-[:SAVES]->(part:SavedAgent) | elementId(part)] AS ids
DETACH DELETE checkpoint
WITH ids
UNWIND ids AS id
RETURN id
