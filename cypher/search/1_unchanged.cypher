// The caller brings its own copy of the schema, so there is no row if the memory has changed since.
MATCH (agent:Agent {memgraph_id: $agent})
OPTIONAL MATCH (today:LogDay {memgraph_id: $agent + '/' + agent.present})
WITH agent, today
WHERE [agent.present, agent.counted, agent.schema_stamp, agent.has_wordings IS NOT NULL, agent.last_day] = $state
  AND agent.counted = coalesce(today.actions, 0)
