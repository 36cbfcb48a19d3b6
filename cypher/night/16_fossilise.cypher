// Fossilise old chronobags, by the rule `landmark`. They stop fading, and no night reads them again.
MATCH (agent:Agent {memgraph_id: $agent})-[fading:FADING]->(bag)
WITH agent, fading, bag, $day - bag.last_day AS age
WHERE (INCLUDE rules/landmark)
SET bag:Landmark
DELETE fading
RETURN count(bag) AS fossilised
