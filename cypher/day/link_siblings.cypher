// Give the trees that were just planted their time pointers. $near has their positions, and those
// of the episodes before and after them.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->(bag)-[:CONTAINS]->(root)
WHERE root.position IN $near
CALL (bag, root) {
  RETURN bag AS parent, root AS node

  UNION ALL

  WITH root WHERE root.position IN $fresh
  MATCH (root)-[:HAS_CHILD*0..]->(parent)-[:HAS_CHILD]->(node)
  RETURN parent, node
}
INCLUDE parts/link_siblings
