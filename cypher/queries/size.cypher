// The memory's size after each night, beside the details lived so far.
MATCH (agent:Agent {memgraph_id: $agent})
CALL (agent) {
  UNWIND range(1, agent.present - 1) AS night
  RETURN night, 0 AS lived, 0 AS change
  UNION ALL
  MATCH (agent)-[:AUDITED]->(audit)
  WITH audit, size(audit.path) AS details
  RETURN audit.last_day AS night,
         CASE WHEN audit.level = 0 AND audit.about IS NULL THEN details ELSE 0 END AS lived,
         details - size([derived IN coalesce(audit.derived, []) WHERE derived]) AS change
  UNION ALL
  MATCH (agent)-[:AUDITED]->(audit)
  UNWIND [night IN audit.forgotten WHERE night > 0] AS night
  RETURN night, 0 AS lived, -1 AS change
}
WITH night, sum(lived) AS lived, sum(change) AS change ORDER BY night
WITH collect(lived) AS lived, collect(change) AS change
UNWIND range(1, size(lived)) AS night
RETURN night, reduce(total = 0, n IN lived[..night] | total + n) AS lived,
       reduce(total = 0, n IN change[..night] | total + n) AS stored
