// What a night forgot.
// $night = null: else the last one.
// $level = null: from 0 to 3; else all.
MATCH (agent:Agent {memgraph_id: $agent})-[:AUDITED]->(audit)
WITH audit, audit.forgotten AS nights, coalesce($night, agent.present - 1) AS night
WHERE audit.level = coalesce($level, audit.level)
UNWIND [i IN range(0, size(nights) - 1) WHERE nights[i] = night AND night > 0] AS i
RETURN audit.level AS level, audit.first_day AS first_day, audit.last_day AS last_day,
       audit.path[i] AS path, audit.score[i] AS score
ORDER BY level, last_day, score, path
