// What is stored of a day's episodes of one goal, on each level.
// $day = null: else yesterday.
// $goal = null: else that day's first.
MATCH (agent:Agent {memgraph_id: $agent})
WITH agent, coalesce($day, CASE agent.present WHEN 1 THEN 1 ELSE agent.present - 1 END) AS day
MATCH (agent)-[:HOLDS]->(bag)-[:CONTAINS]->(episode:Episode)
WHERE bag.first_day <= day <= bag.last_day AND day IN episode.member_days
WITH episode ORDER BY bag.level, episode.position
WITH collect(episode) AS episodes
UNWIND [episode IN episodes WHERE episode.name = coalesce(toString($goal), episodes[0].name)] AS episode
MATCH branch = (:Chronobag)-[:CONTAINS]->(episode)-[:HAS_CHILD|SLOT|OMITTED*0..]->()
RETURN branch
