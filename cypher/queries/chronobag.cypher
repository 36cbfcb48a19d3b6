// A chronobag with its episode trees, their objects, and its texts.
// $day = null: a day that it covers; else yesterday.
// $level = 0: from 0 to 3.
MATCH (agent:Agent {memgraph_id: $agent})
WITH agent, coalesce($day, CASE agent.present WHEN 1 THEN 1 ELSE agent.present - 1 END) AS day
MATCH (agent)-[:HOLDS]->(bag {level: $level})
WHERE bag.first_day <= day <= bag.last_day
MATCH branch = (bag)-[:CONTAINS|HAS_CHILD|SLOT|KEEPS*0..]->()
RETURN branch
