// Lock an agent until the transaction ends, and only then read its state.
// Setting a property takes the lock, and removing it again leaves nothing to write.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.lock = true
REMOVE agent.lock
WITH agent
OPTIONAL MATCH (today:LogDay {memgraph_id: $agent + '/' + agent.present})
RETURN agent.parameters AS parameters, coalesce(agent.changed_parameters, '{}') AS changes,
       agent.start AS start, agent.present AS present,
       agent.counted AS counted, coalesce(today.actions, 0) AS logged, agent.last_day AS last_day,
       coalesce(agent.born, 1) AS born, coalesce(agent.open_from, 1) AS open_from,
       agent.is_unborn IS NOT NULL AS is_unborn,
       today.load IS NOT NULL AS is_within_limits,
       agent.schema_stamp AS stamp, agent.has_wordings IS NOT NULL AS has_wordings,
       agent.has_heard IS NOT NULL AS has_heard, agent.has_later_traces IS NOT NULL AS has_later_traces,
       EXISTS { (agent)-[:OUTDATED]->() } AS has_outdated_links
