// Which days of a span were lived but are no longer in the log, and how many others still are.
// A slept day on which anything happened has a chronobag that was born with details.
UNWIND range($since, $until) AS day
OPTIONAL MATCH (log:LogDay {memgraph_id: $agent + '/' + day})
OPTIONAL MATCH (bag:Chronobag {memgraph_id: $agent + '/0/' + day})
WITH day, bag, log IS NOT NULL AND EXISTS { (log)-[:HAS_PAGE]->() } AS is_logged
ORDER BY day
RETURN collect(CASE WHEN bag.size_at_birth > 0 AND NOT is_logged THEN day END) AS missing,
       count(CASE WHEN is_logged THEN day END) AS logged
