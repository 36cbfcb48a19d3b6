// The changes of an agent's parameters, in their order.
MATCH (:Agent {memgraph_id: $agent})-[:CHANGED]->(change:ParameterChange)
RETURN change.day AS day, change.name AS name, change.value AS value
ORDER BY change.number
