// The mix-ups: false memories from another occasion or a similar thing, and what supplied each.
MATCH (:Agent {memgraph_id: $agent})-[:RECOLLECTS]->()-[:RECALLS]->()-[:HAS_DETAIL*]->(error:FalseMemory)
WHERE error.cause IN ['other_occasion', 'likeness']
RETURN error.day AS day, error.path AS path, error.actual AS actual, error.cause AS cause,
       error.origin AS origin, error.origin_day AS origin_day, error.confidence AS confidence
ORDER BY day, path
