// Measure the chronobags that were born tonight, for Eq. 2: their size, and how much of them is
// salient. A salient detail cannot be kept without the nodes above it, so these count too.
UNWIND range(0, 3) AS level
MATCH (bag:Chronobag {memgraph_id: $agent + '/' + level + '/' + $day})
CALL (bag) {
  MATCH (bag)-[:CONTAINS]->()-[:HAS_CHILD*0..]->(node)
  UNWIND [node] + [(node)-[detail:SLOT|OMITTED]->() | detail] AS detail
  WITH node, detail,
       detail.salience >= $salient_threshold OR detail.object_salience >= $salient_threshold AS salient
  RETURN count(detail) AS size, collect(DISTINCT CASE WHEN salient THEN node END) AS salient_nodes,
         count(CASE WHEN salient AND detail <> node THEN 1 END) AS salient_slots
}
CALL (salient_nodes) {
  UNWIND salient_nodes AS node
  MATCH (node)<-[:HAS_CHILD*0..]-(above)
  RETURN count(DISTINCT above) AS nodes
}
SET bag.size = size, bag.size_at_birth = size, bag.salient = nodes + salient_slots,
    bag.unlinked = true
