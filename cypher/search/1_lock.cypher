// A search must not see half a night, so it locks the agent. It does that itself, to be a single
// round trip, and gives no row if the memory has changed since the caller last saw it.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.lock = true
REMOVE agent.lock
WITH agent
OPTIONAL MATCH (today:LogDay {memgraph_id: $agent + '/' + agent.present})
WITH agent, today
WHERE [agent.present, agent.counted, agent.schema_stamp, agent.has_wordings IS NOT NULL, agent.last_day] = $state
  AND agent.counted = coalesce(today.actions, 0)
