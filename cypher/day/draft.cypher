// Put the drafts of new and changed episodes and later traces into the present chronobag.
MATCH (agent:Agent {memgraph_id: $agent})-[:PRESENT]->(bag)
SET agent.counted = $counted, agent.has_later_traces = nullIf($has_later_traces, false)
WITH bag
CALL (bag) {
  MATCH (bag)-[:DRAFTS]->(draft)
  WHERE draft.place_in_day IN $stale
  DETACH DELETE draft
}
UNWIND $drafts AS properties
CREATE (bag)-[:DRAFTS]->(draft:Draft)
SET draft = properties
