// Write down what an agent recalls of one day, tied to the log and apart from the memory.
MATCH (agent:Agent {memgraph_id: $agent})
OPTIONAL MATCH (log:LogDay {memgraph_id: $agent + '/' + $day.day})
CREATE (agent)-[:RECOLLECTS]->(day:RecalledDay)
FOREACH (_ IN CASE WHEN log IS NOT NULL THEN [1] END | CREATE (day)-[:OF_DAY]->(log))
SET day = $day, day.schema_stamp = agent.schema_stamp, day.present = agent.present
WITH day, log
UNWIND $episodes AS episode
CALL (episode) {
  UNWIND episode.details AS properties
  CREATE (detail:RecalledDetail)
  SET detail = properties
  FOREACH (_ IN CASE WHEN properties.cause IS NOT NULL THEN [1] END | SET detail:FalseMemory)
  WITH detail ORDER BY properties.number
  RETURN collect(detail) AS details
}
WITH day, log, episode, details, details[0] AS root
SET root:Recollection, root += episode.root
CREATE (day)-[:RECALLS]->(root)
WITH episode, details, root, log
CALL (episode, root, log) {
  MATCH (log)<-[:FROM_LOG]-()-[:INCLUDES]->(lived {episode: episode.root.episode})
  CREATE (root)-[:RECOLLECTION_OF]->(lived)
}
CALL (episode, details) {
  UNWIND range(1, size(details) - 1) AS i
  WITH details[episode.parents[i]] AS parent, details[i] AS child
  CREATE (parent)-[:HAS_DETAIL]->(child)
}
MATCH (audit:Audit {memgraph_id: $agent + '/' + episode.audit})
CREATE (root)-[:OF_EPISODE]->(audit)
