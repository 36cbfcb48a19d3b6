// Mend the time pointers (§3.2.1) of the chronobags that have changed: each stored node points
// to its next stored sibling, and each episode to the next in its chronobag. Later traces have a
// chain of their own.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT|FADING]->(bag)
WHERE bag.unlinked
REMOVE bag.unlinked
WITH bag
MATCH (bag)-[:CONTAINS|HAS_CHILD*0..]->(parent)-[:CONTAINS|HAS_CHILD]->(node)
WITH parent, node ORDER BY node.position, node.path
WITH parent, node:LaterTrace AS is_later, collect(node) AS siblings
UNWIND range(1, size(siblings) - 1) AS i
WITH siblings[i - 1] AS earlier, siblings[i] AS later
WHERE NOT EXISTS { (earlier)-[:NEXT]->() }
CREATE (earlier)-[:NEXT]->(later)
