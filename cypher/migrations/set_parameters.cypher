// Give an agent its completed parameters. One that had no `settling_days` never noted its first day.
MATCH (agent:Agent {memgraph_id: $agent})
CALL (agent) {
  MATCH (agent)-[:LOGGED]->(day)
  WHERE day.day < agent.present AND $settling_days > 0
  RETURN min(day.day) AS first_day
}
SET agent += {parameters: $parameters, first_day: coalesce(agent.first_day, first_day), has_heard: null}
