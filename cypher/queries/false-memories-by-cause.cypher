// How many false memories each cause has made.
MATCH (:Agent {memgraph_id: $agent})-[:RECOLLECTS]->(day)-[:RECALLS]->(episode)
MATCH (episode)-[:HAS_DETAIL*0..]->(error:FalseMemory)
RETURN error.cause AS cause, count(*) AS false_memories, round(avg(error.confidence), 3) AS confidence
ORDER BY false_memories DESC, cause
