// Take some episode trees, or all, out of the present chronobag, to be planted again.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:CONTAINS]->(episode)
WHERE $positions IS NULL OR episode.position IN $positions
MATCH (episode)-[:HAS_CHILD*0..]->(node)
WITH node, [(node)-[:SLOT]->(object) | object] AS objects
DETACH DELETE node
WITH collect(objects) AS let_go
UNWIND let_go AS objects
UNWIND objects AS object
WITH DISTINCT object
WHERE NOT EXISTS { (object)--() }
DELETE object
