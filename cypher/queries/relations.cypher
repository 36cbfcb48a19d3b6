// Whom the agent likes and respects, from -10 to 10, with the events that moved this most.
// $events = 3: how many events to give for each person.
MATCH (:Agent {memgraph_id: $agent})-[relation:RELATES_TO]->(person)
CALL (person) {
  MATCH (evaluation)-[moved:MOVED]->(person)
  WITH evaluation, sum(moved.like) AS change
  WITH evaluation.day AS day, evaluation.name AS action, evaluation.episode AS episode,
       evaluation.path AS path, sum(change) AS change
  ORDER BY abs(change) DESC, day, episode, path LIMIT toInteger($events)
  RETURN collect({day: day, action: action, like: round(change, 2)}) AS events
}
RETURN person.name AS person, relation.like AS like, relation.respect AS respect, events
ORDER BY like, person
