// The sizes of an agent's log and memory. A day that was added to live has not been sized.
MATCH (agent:Agent {memgraph_id: $agent})
CALL (agent) {
  MATCH (agent)-[:LOGGED]->(day)
  RETURN sum(day.actions) AS actions, sum(day.episodes) AS episodes, sum(day.details) AS details,
         collect(CASE WHEN day.details IS NULL THEN day.day END) AS unsized
}
CALL (agent) {
  MATCH (agent)-[:HOLDS]->()-[:CONTAINS]->()-[:HAS_CHILD*0..]->(node)
  RETURN sum(1 + COUNT { (node)-[:SLOT]->() }) AS stored
}
CALL () {
  MATCH (object:Schema)
  WHERE object.memgraph_id STARTS WITH $agent + '/='
  RETURN count(object) AS objects
}
CALL (agent) {
  MATCH (agent)-[:HOLDS]->(chronobag)
  RETURN sum(COUNT { (chronobag)-[:KEEPS]->() }) AS texts
}
RETURN actions, episodes, details, unsized, stored, objects, texts
