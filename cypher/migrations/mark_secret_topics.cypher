// Mark the topics of secret texts: those that a stored one is in, and for the forgotten ones those
// whose keywords are all in one of $texts.
CALL () {
  MATCH (:Agent {memgraph_id: $agent})-[:HOLDS]->()-[:KEEPS]->(text:Verbatim {secret: true})
  RETURN collect($agent + '/' + text.topic) AS keys
}
MATCH (topic:Topic)
WHERE topic.memgraph_id STARTS WITH $agent + '/' AND (topic.memgraph_id IN keys
  OR size(topic.keywords) > 0 AND any(text IN $texts WHERE all(word IN topic.keywords WHERE text CONTAINS word)))
SET topic.secret = true
