// Whether whoever has $token may still write an agent's snapshot.
MATCH (:Agent {memgraph_id: $agent})-[:WRITING]->(mark:UnfinishedSnapshot)
WHERE mark.token = $token
RETURN true AS is_mine
