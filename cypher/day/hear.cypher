// Write anew what the agent has been told on the present day.
MATCH (agent:Agent {memgraph_id: $agent})
CALL (agent) {
  MATCH (agent)-[:HEARD]->(hearsay {day: $day})
  DETACH DELETE hearsay
}
UNWIND $claims AS claim
CREATE (agent)-[:HEARD]->(hearsay:Hearsay)
SET hearsay = claim
