// Add `$shift` to the number of every day of the log. The last goes first, so that no two days
// ever have the same key.
MATCH (:Agent {memgraph_id: $agent})-[:LOGGED]->(day)
WITH day, day.day + $shift AS number ORDER BY number DESC
SET day += {memgraph_id: $agent + '/' + number, day: number, name: 'log of day ' + number}
