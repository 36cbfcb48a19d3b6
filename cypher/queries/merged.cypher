// What a merged episode is made of: each detail, how many members had it, and its fate.
// $day = null: one of its days; else the last day that is merged on this level.
// $goal = null: else all.
// $level = 3: from 1 to 3.
MATCH (agent:Agent {memgraph_id: $agent})-[:AUDITED]->(audit {level: $level})
WITH collect(audit) AS audits, coalesce($day, max(audit.last_day)) AS day
UNWIND audits AS audit
WITH audit WHERE audit.first_day <= day <= audit.last_day AND audit.name = coalesce(toString($goal), audit.name)
UNWIND range(0, size(audit.path) - 1) AS i
RETURN audit.path[i] AS path, audit.support[i] AS support, size(audit.members) AS members,
       [member IN audit.members | toInteger(split(member, '/')[0])] AS member_days,
       nullIf(audit.forgotten[i], 0) AS forgotten_on
ORDER BY path
