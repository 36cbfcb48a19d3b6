// Show up to $most of a snapshot's counted sets. With the last of them, show its days and take the
// mark away.
MATCH (agent:Agent {memgraph_id: $agent})
CALL (agent) {
  MATCH (agent)-[link:HIDES]->(counted:CountedSet)
  WITH link, counted LIMIT $most
  DELETE link
  CREATE (agent)-[:COUNTED]->(counted)
  RETURN count(*) AS shown
}
CALL (agent, shown) {
  WITH agent WHERE shown < $most
  MATCH (agent)-[:WRITING]->(mark:UnfinishedSnapshot)
  DETACH DELETE mark
  WITH agent
  MATCH (agent)-[link:HIDES]->(day:RecalledDay|LivedDay)
  DELETE link
  FOREACH (_ IN CASE WHEN day:RecalledDay THEN [1] END | CREATE (agent)-[:RECOLLECTS]->(day))
  FOREACH (_ IN CASE WHEN day:LivedDay THEN [1] END | CREATE (agent)-[:LIVED]->(day))
}
RETURN shown < $most AS is_finished
