// What the coming nights will forget, by Eq. 2 and the details' ranks.
// $nights = 1: how far ahead.
// $level = null: from 0 to 3; else all.
MATCH (agent:Agent {memgraph_id: $agent})-[:FADING]->(bag)
WHERE agent.forgetting AND bag.level = coalesce($level, bag.level)
UNWIND range(agent.present, agent.present + $nights - 1) AS night
WITH agent, bag, night, night - bag.last_day AS age
WHERE age <= agent.landmark_age[bag.level] OR NOT agent.landmarks
INCLUDE rules/capacity
WHERE capacity < bag.size
MATCH (bag)-[:CONTAINS]->()-[:HAS_CHILD*0..]->(node)
UNWIND [node] + [(node)-[slot:SLOT]->() | slot] AS detail
WITH bag, detail, min(CASE WHEN (INCLUDE rules/forget) THEN night END) AS night
WHERE night IS NOT NULL
RETURN night, bag.level AS level, bag.first_day AS first_day, bag.last_day AS last_day,
       detail.path AS path, detail.score AS score
ORDER BY night, level, last_day, score, path
