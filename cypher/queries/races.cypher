// The races that a true detail has lost: it still has a trace, and a rival is recalled instead.
MATCH (:Agent {memgraph_id: $agent})-[:RECOLLECTS]->()-[:RECALLS]->()-[:HAS_DETAIL*]->(error:FalseMemory)
MATCH (error)-[:INSTEAD_OF]->(truth)
WHERE truth.strength IS NOT NULL
RETURN error.day AS day, truth.path AS path, truth.strength AS strength, error.name AS winner,
       error.strength AS winner_strength, error.cause AS cause, error.belief AS belief
ORDER BY day, path
