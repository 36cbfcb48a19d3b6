// The chronobags of an agent's past.
MATCH (:Agent {memgraph_id: $agent})-[:HOLDS]->(bag)
WHERE bag.size IS NOT NULL
RETURN bag {.level, .first_day, .last_day, .size, .size_at_birth, is_landmark: bag:Landmark}
