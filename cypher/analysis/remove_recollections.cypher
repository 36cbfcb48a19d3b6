// Remove the recollections that were written down for analysis. The memory is not touched.
MATCH (agent:Agent {memgraph_id: $agent})
CALL (agent) {
  MATCH (agent)-[:RECOLLECTS]->(:RecalledDay)-[:RECALLS|HAS_DETAIL*0..]->(node)
  RETURN collect(node) AS nodes
}
FOREACH (node IN nodes | DETACH DELETE node)
RETURN size([node IN nodes WHERE node IS NOT NULL]) AS removed
