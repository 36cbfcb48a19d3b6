// Delete a checkpoint with all that it has saved.
MATCH (:Checkpoint {memgraph_id: $name})-[:SAVES*0..1]->(node)
DETACH DELETE node
