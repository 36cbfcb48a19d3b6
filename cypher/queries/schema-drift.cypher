// Schema drift: what was dropped as usual, and is now recalled as something else.
MATCH (:Agent {memgraph_id: $agent})-[:RECOLLECTS]->(day)-[:RECALLS]->(episode)
MATCH (episode)-[:HAS_DETAIL*]->(error:FalseMemory)
WHERE error.cause = 'schema_drift'
RETURN error.goal AS goal, error.actual AS usual_then, error.name AS usual_now, count(*) AS times,
       min(error.day) AS first_day, max(error.day) AS last_day
ORDER BY times DESC, goal, usual_then
