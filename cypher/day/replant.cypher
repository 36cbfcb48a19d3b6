// Bring the present day's trees up to their drafts for a reader, in one round trip.
CALL () {
  INCLUDE day/describe_links
}
CALL () {
  INCLUDE day/uproot
}
CALL () {
  INCLUDE day/plant
}
CALL () {
  INCLUDE day/link_siblings
}
CALL () {
  MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:CONTAINS]->(root:Episode)
  WHERE root.position IN $fresh
  INCLUDE parts/link_actions
}
INCLUDE day/finish
