// How many of each goal's recalled episodes hold a false memory.
MATCH (:Agent {memgraph_id: $agent})-[:RECOLLECTS]->()-[:RECALLS]->(episode)
WITH episode.goal AS goal, COUNT { (episode)-[:HAS_DETAIL*0..]->(:FalseMemory) } AS errors
RETURN goal, count(*) AS episodes, sum(sign(errors)) AS wrong_episodes, sum(errors) AS false_memories
ORDER BY false_memories DESC, goal
