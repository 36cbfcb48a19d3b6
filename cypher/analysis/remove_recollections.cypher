// Remove up to $most nodes of what `memgraph recollect` wrote. The memory is not touched. What was
// beneath them stays within reach, as a hidden part.
MATCH (agent:Agent {memgraph_id: $agent})
CALL (agent) {
  MATCH (agent)-[:RECOLLECTS|LIVED|COUNTED|HIDES]->(top:RecalledDay|RecalledDetail|LivedDay|LivedDetail|CountedSet)
  MATCH (top)-[:RECALLS|HAS_DETAIL|INCLUDES*0..]->(node:RecalledDay|RecalledDetail|LivedDay|LivedDetail|CountedSet)
  WITH node LIMIT $most
  UNWIND [[node, true]] + [(node)-[:RECALLS|HAS_DETAIL|INCLUDES]->(below:RecalledDetail|LivedDetail) | [below, false]] AS row
  WITH row[0] AS node, max(row[1]) AS goes
  RETURN collect(CASE WHEN goes THEN node END) AS nodes, collect(CASE WHEN NOT goes THEN node END) AS left
}
FOREACH (node IN nodes | DETACH DELETE node)
FOREACH (node IN left | CREATE (agent)-[:HIDES]->(node))

// Whoever is writing a snapshot must stop, unless that is the caller.
FOREACH (mark IN [(agent)-[:WRITING]->(mark:UnfinishedSnapshot) WHERE mark.token <> $token | mark] |
  DETACH DELETE mark)
RETURN size(nodes) AS removed
