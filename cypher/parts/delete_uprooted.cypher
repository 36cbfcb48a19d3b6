// Delete a chronobag's uprooted drafts and trees, and the objects that only they pointed to.
//
// Given: bag.
MATCH (bag)-[:UPROOTED]->()-[:HAS_CHILD*0..]->(node)
WITH collect(node) AS nodes, collect([(node)-[:SLOT]->(object) | object]) AS let_go
FOREACH (node IN nodes | DETACH DELETE node)
WITH let_go
UNWIND let_go AS objects
UNWIND objects AS object
WITH DISTINCT object
WHERE NOT EXISTS { (object)--() }
DELETE object
