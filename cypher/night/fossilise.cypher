// Fossilise the chronobags that have reached their level's landmark age (§3.3.1).
// They stop fading, and no night reads them again.
MATCH (:Agent {memgraph_id: $agent})-[fading:FADING]->(bag)
WHERE $day - bag.last_day >= $landmark_age[bag.level]
SET bag:Landmark
DELETE fading
RETURN count(bag) AS fossilised
