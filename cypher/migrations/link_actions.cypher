// Give the episodes of some chronobags their links to their actions.
UNWIND $bags AS key
MATCH (bag:Chronobag {memgraph_id: key})
CALL (bag) {
  MATCH (bag)-[:CONTAINS]->(root:Episode)
  WHERE NOT EXISTS { (root)-[:HAS_ACTION]->() }
  INCLUDE parts/link_actions
}
