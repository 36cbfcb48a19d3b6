// The agent wakes into the next day. Only now is its node locked, so others could log and read
// during the night. If they have added to this very day, there is no row, and the night is redone.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.lock = true
REMOVE agent.lock
WITH agent
OPTIONAL MATCH (today:LogDay {memgraph_id: $agent + '/' + $day})
WITH agent, coalesce(today.actions, 0) AS actions
WHERE actions = $state.counted
SET agent += $state, agent += {
  present: $day + 1, counted: 0, schema_weight: nullIf($next_weight, 1),
  first_day: coalesce(agent.first_day, CASE WHEN $settling_days > 0 AND actions > 0 THEN $day END)
}
WITH agent
CALL () {
  MATCH (bag:Chronobag {memgraph_id: $agent + '/0/' + $day})
  INCLUDE parts/delete_uprooted
}
OPTIONAL MATCH (tomorrow:LogDay {memgraph_id: $agent + '/' + ($day + 1)})
RETURN 1 AS is_awake, coalesce(tomorrow.actions, 0) AS logged_tomorrow,
       toInteger(tomorrow.load IS NOT NULL) AS is_tomorrow_within_limits
