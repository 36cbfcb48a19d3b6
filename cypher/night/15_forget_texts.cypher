// Hold each day's texts to a capacity of their own, by the rules `capacity` and `forget`. Routine
// ones go on the first night of fading, whatever room there is.
MATCH (agent:Agent {memgraph_id: $agent})-[:FADING]->(day)
WHERE day.texts > 0
WITH agent, day, $day - day.last_day AS age,
     {level: 0, size_at_birth: day.texts_at_birth, salient: day.salient_texts} AS bag

INCLUDE rules/capacity

WHERE t = 1 OR day.texts > capacity
MATCH (day)-[:KEEPS]->(detail:Verbatim)
WHERE detail.is_routine OR (INCLUDE rules/forget)
WITH day, collect(detail) AS lost
FOREACH (text IN lost | DETACH DELETE text)
SET day.texts = day.texts - size(lost)
RETURN sum(size(lost)) AS forgotten
