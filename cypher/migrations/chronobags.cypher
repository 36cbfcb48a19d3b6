// The keys of an agent's chronobags.
MATCH (:Agent {memgraph_id: $agent})-[:HOLDS]->(bag)
RETURN bag.memgraph_id AS key ORDER BY key
