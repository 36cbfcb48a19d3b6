// All of an agent's descriptions of names.
MATCH (:Agent {memgraph_id: $agent})-[:DESCRIBED]->(one:Description)
RETURN one.name AS name, one.features AS features, one.alike AS alike, one.weights AS weights
ORDER BY name
