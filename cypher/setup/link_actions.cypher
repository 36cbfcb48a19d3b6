// Give the episodes of an agent from before format 4 their links to their actions. This does the
// next few chronobags, and gives the key of the last as `$after` for the next call.
MATCH (bag:Chronobag)
WHERE bag.memgraph_id STARTS WITH $agent + '/' AND bag.memgraph_id > $after
WITH bag ORDER BY bag.memgraph_id LIMIT 12
CALL (bag) {
  MATCH (bag)-[:CONTAINS]->(root:Episode)
  WHERE NOT EXISTS { (root)-[:HAS_ACTION]->() }
  INCLUDE parts/link_actions
}
RETURN max(bag.memgraph_id) AS last
