// The nodes of an agent's log, memory, audit and schema. Properties come only if asked for.
CALL () {
  MATCH (day:LogDay) WHERE day.memgraph_id STARTS WITH $agent + '/'
  MATCH (day)-[:HAS_PAGE*0..1]->(node) RETURN node
  UNION ALL
  MATCH (bag:Chronobag) WHERE bag.memgraph_id STARTS WITH $agent + '/'
  MATCH (bag)-[:DRAFTS|CONTAINS|HAS_CHILD*0..]->(node) RETURN node
  UNION ALL
  MATCH (node:Wording) WHERE node.memgraph_id STARTS WITH $agent + '/' RETURN node
  UNION ALL
  MATCH (node:Receipt) WHERE node.memgraph_id STARTS WITH $agent + '/' RETURN node
  UNION ALL
  MATCH (:Agent {memgraph_id: $agent})-[:HEARD]->(node:Hearsay) RETURN node
  UNION ALL
  MATCH (:Agent {memgraph_id: $agent})-[:CHANGED]->(node:ParameterChange) RETURN node
  UNION ALL
  MATCH (:Agent {memgraph_id: $agent})-[:RELATES_TO]->(:Person)<-[:MOVED*0..1]-(node) RETURN node
  UNION ALL
  MATCH (node:Object) WHERE node.memgraph_id STARTS WITH $agent + '/' RETURN node
  UNION ALL
  MATCH (node:Audit) WHERE node.memgraph_id STARTS WITH $agent + '/' RETURN node
  UNION ALL
  MATCH (node:Schema) WHERE node.memgraph_id STARTS WITH $agent + '/' RETURN node
}
RETURN elementId(node) AS id, labels(node) AS labels,
       CASE WHEN $with_properties THEN properties(node) END AS properties
