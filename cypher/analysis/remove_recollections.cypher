// Remove all that `memgraph recollect` wrote. The memory is not touched.
MATCH (agent:Agent {memgraph_id: $agent})
CALL (agent) {
  CALL (agent) {
    MATCH (agent)-[:RECOLLECTS]->(:RecalledDay)-[:RECALLS|HAS_DETAIL*0..]->(node:RecalledDay|RecalledDetail)
    RETURN node
    UNION ALL
    MATCH (agent)-[:LIVED]->(:LivedDay)-[:INCLUDES*0..]->(node:LivedDay|LivedDetail)
    RETURN node
    UNION ALL
    MATCH (agent)-[:COUNTED]->(node:CountedSet)
    RETURN node
  }
  RETURN collect(DISTINCT node) AS nodes
}
FOREACH (node IN nodes | DETACH DELETE node)
RETURN size(nodes) AS removed
