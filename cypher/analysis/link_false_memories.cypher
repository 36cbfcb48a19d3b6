// Link each false memory to the detail that it stands in for, and to where it comes from. Details
// are given by their numbers in the recalled and in the lived episode.
MATCH (agent:Agent {memgraph_id: $agent})
UNWIND $days AS wanted
MATCH (agent)-[:RECOLLECTS]->(day {day: wanted.day})
UNWIND wanted.episodes AS episode
MATCH (day)-[:RECALLS]->(root {episode: episode.position})
OPTIONAL MATCH (root)-[:RECOLLECTION_OF]->(lived_root)
WITH agent, episode,
     COLLECT { MATCH (root)-[:HAS_DETAIL*0..]->(one) RETURN one ORDER BY one.number } AS recalled,
     COLLECT { MATCH (lived_root)-[:INCLUDES*0..]->(one) RETURN one ORDER BY one.number } AS lived
UNWIND episode.errors AS row
WITH agent, row, recalled[row.number] AS error, lived[row.actual] AS truth
FOREACH (_ IN CASE WHEN truth IS NOT NULL THEN [1] END | CREATE (error)-[:INSTEAD_OF]->(truth))
WITH agent, row, error
CALL (agent, row) {
  MATCH (origin:Schema {memgraph_id: $agent + '/' + row.schema_node})
  RETURN origin

  UNION ALL

  UNWIND row.other_episodes AS other
  MATCH (other_log:LogDay {memgraph_id: $agent + '/' + other[0]})
  MATCH (other_log)<-[:FROM_LOG]-()-[:INCLUDES]->(origin {episode: other[1]})
  RETURN origin

  UNION ALL

  MATCH (:Chronobag {memgraph_id: $agent + '/0/' + row.later_trace[0]})-[:CONTAINS]->(origin:LaterTrace)
  WHERE origin.audit = row.later_trace[1]
  RETURN origin

  UNION ALL

  WITH row WHERE row.hearsay IS NOT NULL
  MATCH (agent)-[:HEARD]->(origin {day: row.hearsay[0], number: row.hearsay[1]})
  RETURN origin
}
CREATE (error)-[:SUPPLIED_BY]->(origin)
