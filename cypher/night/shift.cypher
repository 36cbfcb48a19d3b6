// The present chronobag joins the past, and the agent wakes into the next day (§3.3.1).
// A chronobag's age is the night's number less its last day, so all age without being touched.
MATCH (agent:Agent {memgraph_id: $agent})-[present:PRESENT]->(bag)
DELETE present
CREATE (agent)-[:FADING]->(bag)
CREATE (agent)-[:PRESENT]->(next:Chronobag {
  memgraph_id: $agent + '/0/' + ($day + 1), name: 'day ' + ($day + 1), level: 0,
  first_day: $day + 1, last_day: $day + 1
})
CREATE (agent)-[:HOLDS]->(next)
SET agent.present = $day + 1, agent.planted = 0

// From now on a detail can be merged, so it counts the episodes that had it.
WITH agent, bag
CALL (bag) {
  MATCH (bag)-[:CONTAINS]->()-[:HAS_CHILD*0..]->(node)
  SET node.support = 1, node.score = coalesce(node.score, 0.0)
  WITH node
  MATCH (node)-[slot:SLOT]->()
  SET slot.support = 1, slot.score = coalesce(slot.score, 0.0)
}
WITH agent
OPTIONAL MATCH (tomorrow:LogDay {memgraph_id: $agent + '/' + ($day + 1)})
RETURN coalesce(tomorrow.actions, 0) AS logged_tomorrow
