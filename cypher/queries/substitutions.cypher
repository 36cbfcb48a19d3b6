// The commonest substitutions: what is recalled in place of what.
// $limit = 20: how many.
MATCH (:Agent {memgraph_id: $agent})-[:RECOLLECTS]->(day)-[:RECALLS]->(episode)
MATCH (episode)-[:HAS_DETAIL*0..]->(error:FalseMemory)
WHERE error.actual IS NOT NULL
WITH error ORDER BY error.day
RETURN error.actual AS actual, error.name AS recalled, count(*) AS times, collect(error.day) AS days
ORDER BY times DESC, actual, recalled
LIMIT toInteger($limit)
