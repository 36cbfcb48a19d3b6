// False memories by the age of their day, for each hundred details recalled.
// $days = 7: the width of an age band.
MATCH (:Agent {memgraph_id: $agent})-[:RECOLLECTS]->(day)
WITH toInteger((day.age + $days - 1) / $days) AS band, sum(day.recalled) AS recalled,
     sum(COUNT { (day)-[:RECALLS]->()-[:HAS_DETAIL*0..]->(:FalseMemory) }) AS false_memories
RETURN band * $days AS up_to_age, recalled, false_memories,
       CASE WHEN recalled > 0 THEN round(100.0 * false_memories / recalled, 2) END AS per_hundred
ORDER BY up_to_age
