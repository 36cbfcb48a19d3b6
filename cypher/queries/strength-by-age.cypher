// The strength of the stored details by their age, and how many of them come to mind.
// $days = 7: the width of an age band.
MATCH (agent:Agent {memgraph_id: $agent})-[:LIVED]->(day)-[:INCLUDES*]->(detail)
WHERE detail.strength IS NOT NULL
WITH detail, toInteger((agent.present - day.day + $days - 1) / $days) AS band
RETURN band * $days AS up_to_age, count(*) AS details,
       round(percentileCont(detail.strength, 0.5), 3) AS median_strength,
       round(avg(toInteger(detail.recalled)), 3) AS recalled
ORDER BY up_to_age
