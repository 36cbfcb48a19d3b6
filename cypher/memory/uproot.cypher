// Take episodes out of the present chronobag, to be planted again as they now stand.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:CONTAINS]->(episode)
WHERE episode.position IN $positions
MATCH (episode)-[:HAS_CHILD*0..]->(node)
DETACH DELETE node
