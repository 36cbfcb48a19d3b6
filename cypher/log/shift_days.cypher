// Add `$shift` to the number of every day of the log, also on receipts. The last day goes first, so
// that no two ever have the same key.
CALL () {
  MATCH (receipt:Receipt)
  WHERE receipt.memgraph_id STARTS WITH $agent + '/'
  SET receipt.day = receipt.day + $shift
}
MATCH (:Agent {memgraph_id: $agent})-[:LOGGED]->(day)
WITH day, day.day + $shift AS number ORDER BY number DESC
SET day += {memgraph_id: $agent + '/' + number, day: number, name: 'log of day ' + number}
