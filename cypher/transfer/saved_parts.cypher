// One agent's saved graph, in order.
MATCH (:Checkpoint {memgraph_id: $name})-[:SAVES]->(part {name: $agent})
RETURN part.data AS data
ORDER BY part.number
