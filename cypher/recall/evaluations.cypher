// How each episode moved the agent's relations.
MATCH (:Agent {memgraph_id: $agent})-[:RELATES_TO]->(person)<-[moved:MOVED]-(evaluation)
RETURN evaluation.day AS day, evaluation.episode AS episode, person.name AS person,
       sum(moved.like) AS like, sum(moved.respect) AS respect
ORDER BY day, episode, person
