// Take some episode trees, or all, out of the present chronobag, to be planted again. They are
// deleted by `day/finish`, because each deleted node slows every later index seek of a transaction.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->(bag)-[held:CONTAINS]->(episode)
WHERE $all OR episode.position IN $stale
DELETE held
CREATE (bag)-[:UPROOTED]->(episode)
WITH episode
MATCH (episode)-[next:NEXT]-()
DELETE next
