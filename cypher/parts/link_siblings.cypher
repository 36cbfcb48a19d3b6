// The time pointers (§3.2.1): each stored node points to its next stored sibling, and each episode
// to the next in its chronobag. Later traces have a chain of their own, and so do cover stories.
//
// Given: rows of parent and node, for the siblings that may lack a pointer.
WITH parent, node ORDER BY node.position, node.path
WITH parent, node:LaterTrace AS is_later, node.cover AS is_cover, collect(node) AS siblings
UNWIND range(1, size(siblings) - 1) AS i
WITH siblings[i - 1] AS earlier, siblings[i] AS later
WHERE NOT EXISTS { (earlier)-[:NEXT]->() }
CREATE (earlier)-[:NEXT]->(later)
