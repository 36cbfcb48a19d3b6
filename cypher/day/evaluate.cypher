// Write anew how the present day's events move the agent's relations. Like and respect start where
// the character has them, and stay within -10 to 10 after each event.
MATCH (agent:Agent {memgraph_id: $agent})
CALL (agent) {
  MATCH (agent)-[:RELATES_TO]->(person)<-[:MOVED]-(evaluation {day: $day})
  DETACH DELETE evaluation
  RETURN collect(person) AS before
}
CALL (agent) {
  UNWIND $evaluations AS row
  MERGE (agent)-[:RELATES_TO]->(person:Person {name: row.person})
  CREATE (evaluation:Evaluation {day: $day})-[moved:MOVED]->(person)
  SET evaluation += row.event, moved = row.change
  RETURN collect(person) AS after
}
UNWIND before + after AS person
WITH DISTINCT agent, person
MATCH (agent)-[relation:RELATES_TO]->(person)
CALL (person) {
  MATCH (evaluation)-[moved:MOVED]->(person)
  WITH moved ORDER BY evaluation.day, evaluation.number
  RETURN collect(moved) AS changes
}
WITH person, relation, changes, [side IN ['like', 'respect'] |
  reduce(value = coalesce(relation['first_' + side], 0.0), change IN changes | CASE
    WHEN value + change[side] > 10 THEN 10.0
    WHEN value + change[side] < -10 THEN -10.0
    ELSE value + change[side] END)] AS now
SET relation.like = round(now[0], 6), relation.respect = round(now[1], 6)
WITH person WHERE size(changes) = 0 AND relation.first_like IS NULL
DETACH DELETE person
