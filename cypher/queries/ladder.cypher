// The ladder of chronobag levels: which days were merged into which spans.
// $day = null: the last day shown; else yesterday.
// $days = 14: how many days.
MATCH (agent:Agent {memgraph_id: $agent})
WITH agent, coalesce($day, agent.present - 1) AS day
MATCH (agent)-[:HOLDS]->(bag {level: 0})
WHERE day - $days < bag.last_day <= day
MATCH rungs = (bag)-[:MERGED_INTO*0..]->(top)
WHERE NOT EXISTS { (top)-[:MERGED_INTO]->() }
RETURN rungs, bag.last_day AS day, [rung IN nodes(rungs) | rung.size] AS sizes
ORDER BY day
