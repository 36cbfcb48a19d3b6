// Lock an agent until the transaction ends, and only then read its state.
// Removing a property that is not there takes the lock and leaves nothing to write.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.lock = null
WITH agent
OPTIONAL MATCH (today:LogDay {memgraph_id: $agent + '/' + agent.present})
RETURN agent.parameters AS parameters, agent.start AS start, agent.present AS present,
       agent.counted AS counted, coalesce(today.actions, 0) AS logged, agent.last_day AS last_day,
       agent.schema_stamp AS stamp
