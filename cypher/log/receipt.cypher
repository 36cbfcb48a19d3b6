// Write the receipt of a batch, such as "run-7:tick-1", for one agent. If there is one already,
// return the hash of that batch's records, so that the caller can tell a repeat from a reused id.
OPTIONAL MATCH (earlier:Receipt {memgraph_id: $agent + '/' + $batch})
FOREACH (_ IN CASE WHEN earlier IS NULL THEN [1] END |
  CREATE (:Receipt {memgraph_id: $agent + '/' + $batch, name: $batch, digest: $digest, day: $day}))
RETURN earlier.digest AS digest
