// Retention by age: the share of lived details that is recalled, and of recalled ones that is true.
// $days = 7: the width of an age band.
MATCH (:Agent {memgraph_id: $agent})-[:RECOLLECTS]->(day)
WITH toInteger((day.age + $days - 1) / $days) AS band, sum(day.lived) AS lived, sum(day.recalled) AS recalled,
     toFloat(sum(day.true)) AS right, toFloat(sum(day.true_by_content)) AS right_by_content
RETURN band * $days AS up_to_age, lived, CASE WHEN lived > 0 THEN round(right / lived, 3) END AS retained,
       CASE WHEN recalled > 0 THEN round(right / recalled, 3) END AS true_share,
       CASE WHEN right_by_content > 0 THEN round(right_by_content / recalled, 3) END AS true_by_content
ORDER BY up_to_age
