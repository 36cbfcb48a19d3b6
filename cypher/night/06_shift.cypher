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
SET agent.present = $day + 1, agent.counted = 0

// The day's drafts leave the memory and become its audit.
WITH agent, bag
CALL (agent, bag) {
  MATCH (bag)-[drafts:DRAFTS]->(draft)
  DELETE drafts
  CREATE (agent)-[:AUDITED]->(draft)
  REMOVE draft:Draft, draft.closed, draft.place_in_day, draft.position, draft.width, draft.kinds,
         draft.kind, draft.contexts, draft.context, draft.entry, draft.opens, draft.opened,
         draft.wording, draft.emotion, draft.intensity, draft.towards
  SET draft:Audit, draft += {
    memgraph_id: $agent + '/0/' + draft.members[0], level: 0, first_day: $day, last_day: $day,
    forgotten: [detail IN draft.parent | 0]
  }
}
OPTIONAL MATCH (tomorrow:LogDay {memgraph_id: $agent + '/' + ($day + 1)})
RETURN coalesce(tomorrow.actions, 0) AS logged_tomorrow
