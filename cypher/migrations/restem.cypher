// Give some topics their corrected stems. Texts keep no stems, and no vector from an older format.
CALL () {
  UNWIND $topics AS row
  MATCH (topic:Topic {memgraph_id: row[0]})
  SET topic += row[1]
}
CALL () {
  MATCH (:Agent {memgraph_id: $agent})-[:HOLDS]->()-[:KEEPS]->(node:Verbatim)
  REMOVE node.stems
  RETURN node
  UNION ALL
  MATCH (node:Topic) WHERE node.memgraph_id STARTS WITH $agent + '/' RETURN node
}
REMOVE node.vector_key, node.vector
