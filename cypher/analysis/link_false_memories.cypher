// Link each false memory to the detail that it stands in for, and to where it comes from.
MATCH (agent:Agent {memgraph_id: $agent})
UNWIND $errors AS row
MATCH (log:LogDay {memgraph_id: $agent + '/' + row.day})
MATCH (log)<-[:OF_DAY]-()-[:RECALLS]->(recalled {episode: row.episode})
MATCH (recalled)-[:HAS_DETAIL*]->(error:FalseMemory {path: row.path})
CALL (row, recalled, error) {
  MATCH (recalled)-[:RECOLLECTION_OF]->()-[:INCLUDES*]->(truth {path: row.actual_path})
  CREATE (error)-[:INSTEAD_OF]->(truth)
}
CALL (agent, row) {
  MATCH (source:Schema {memgraph_id: $agent + '/' + row.schema_node})
  RETURN source

  UNION ALL

  UNWIND row.other_episodes AS other
  MATCH (other_log:LogDay {memgraph_id: $agent + '/' + other[0]})
  MATCH (other_log)<-[:FROM_LOG]-()-[:INCLUDES]->(source {episode: other[1]})
  RETURN source

  UNION ALL

  WITH row WHERE row.hearsay IS NOT NULL
  MATCH (agent)-[:HEARD]->(source {day: row.hearsay[0], number: row.hearsay[1]})
  RETURN source
}
CREATE (error)-[:SUPPLIED_BY]->(source)
