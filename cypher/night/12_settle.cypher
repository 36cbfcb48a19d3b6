// Once in a life, give the chronobags of the first days their `usual_size`, by the rule `settle`.
MATCH (agent:Agent {memgraph_id: $agent})-[:HOLDS]->(bag)
WHERE bag.size_at_birth > 0
WITH bag, bag.last_day < agent.first_day + $settling_days AS is_early
INCLUDE rules/settle
UNWIND early AS bag
WITH bag, usual_size WHERE NOT bag:Landmark
SET bag.usual_size = usual_size
