// Note that an agent's log has a batch. If it had it already, say what that batch held.
OPTIONAL MATCH (earlier:Receipt {memgraph_id: $agent + '/' + $batch})
FOREACH (_ IN CASE WHEN earlier IS NULL THEN [1] END |
  CREATE (:Receipt {memgraph_id: $agent + '/' + $batch, name: $batch, digest: $digest}))
RETURN earlier.digest AS digest
