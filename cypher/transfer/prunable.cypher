// What pruning up to a day would delete.
MATCH (agent:Agent {memgraph_id: $agent})
CALL (agent) {
  MATCH (agent)-[:LOGGED]->(day)
  WHERE day.day <= $until AND day.pruned IS NULL
  WITH day ORDER BY day.day
  RETURN collect(day.day) AS days, sum(day.actions) AS actions
}
RETURN days, actions, COUNT { (agent)-[:AUDITED]->(audit) WHERE audit.last_day <= $until } AS audits,
       COUNT { (receipt:Receipt) WHERE receipt.memgraph_id STARTS WITH $agent + '/' AND receipt.day <= $until } AS receipts
