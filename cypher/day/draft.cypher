// Put the drafts of new and changed episodes and later traces into the present chronobag. Those
// that they replace are uprooted like their trees.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->(bag)
CALL (bag) {
  MATCH (bag)-[held:DRAFTS]->(draft)
  WHERE draft.place_in_day IN $stale
  DELETE held
  CREATE (bag)-[:UPROOTED]->(draft)
}
UNWIND $drafts AS properties
CREATE (bag)-[:DRAFTS]->(draft:Draft)
SET draft = properties
