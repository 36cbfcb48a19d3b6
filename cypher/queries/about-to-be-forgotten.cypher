// What the coming nights will forget, by Eq. 2 and the details' ranks.
// $nights = 1: how far ahead.
// $level = null: from 0 to 3; else all.
MATCH (agent:Agent {memgraph_id: $agent})-[:FADING]->(bag)
WHERE agent.forgetting AND bag.level = coalesce($level, bag.level)
WITH agent, bag, CASE WHEN agent.max_capacity > 0 THEN agent.max_capacity
                      ELSE agent.capacity_multiple * bag.size_at_birth END AS max_capacity
UNWIND range(agent.present, agent.present + $nights - 1) AS night
WITH agent, bag, max_capacity, night, night - bag.last_day AS age
WHERE age >= agent.grace_days AND (age <= agent.landmark_age[bag.level] OR NOT agent.landmarks)
WITH bag, night, ceil(max_capacity / (agent.fading[bag.level] * (age - agent.grace_days) + 1.0)
                      + agent.salient_room * bag.salient - 1e-9) AS capacity
MATCH (bag)-[:CONTAINS]->()-[:HAS_CHILD*0..]->(node)
UNWIND [node] + [(node)-[slot:SLOT]->() | slot] AS detail
WITH bag, detail, min(CASE WHEN detail.rank > capacity THEN night END) AS night
WHERE night IS NOT NULL
RETURN night, bag.level AS level, bag.first_day AS first_day, bag.last_day AS last_day,
       detail.path AS path, detail.score AS score
ORDER BY night, level, last_day, score, path
