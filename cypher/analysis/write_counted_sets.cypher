// Write down each of the paper's pair and triple counters (§3.2.3) as a node, with a link to each
// schema node of its set.
MATCH (agent:Agent {memgraph_id: $agent})
MATCH (holder:Schema)
WHERE holder.memgraph_id STARTS WITH $agent + '/' AND holder.sets IS NOT NULL
WITH agent, holder.sets AS sets, holder.together AS together
UNWIND [i IN range(0, size(sets) - 1) WHERE together[i] > 0] AS i
WITH agent, split(sets[i], ' & ') AS keys, together[i] AS count
CALL (keys) {
  UNWIND keys AS key
  MATCH (node:Schema {memgraph_id: $agent + '/' + key})
  WITH node ORDER BY key
  RETURN collect(node) AS nodes
}
CREATE (agent)-[:COUNTED]->(counted:CountedSet {
  name: reduce(name = head(nodes).name, node IN tail(nodes) | name + ' & ' + node.name),
  size: size(nodes), count: count
})
FOREACH (node IN nodes | CREATE (counted)-[:COUNTS]->(node))
