// Move the later traces that were just planted in the present chronobag to that of `$day`. Each
// shares the rank of its hearing, so it takes no room of its own, and is forgotten with that.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->(present)
MATCH (bag:Chronobag {memgraph_id: $agent + '/0/' + $day})
CALL (present) {
  MATCH (present)-[:DRAFTS]->(draft)
  DETACH DELETE draft
}
OPTIONAL MATCH (bag)-[:CONTAINS]->(said:LaterTrace) WHERE NOT EXISTS { (said)-[:NEXT]->() }
WITH present, bag, collect(said) AS last
MATCH (present)-[held:CONTAINS]->(trace)-[told:SLOT {name: 'told by'}]->(teller)
FOREACH (said IN CASE WHEN NOT EXISTS { ()-[:NEXT]->(trace) } THEN last END | CREATE (said)-[:NEXT]->(trace))
DELETE held
CREATE (bag)-[:CONTAINS]->(trace)
WITH trace, told, teller, head([one IN $hearings WHERE one.teller = told.object]) AS named
WITH trace, told, teller, named, coalesce(named, $hearings[0]).rank AS rank
CALL (trace, rank) {
  MATCH (trace)-[:HAS_CHILD*0..]->(node)
  SET node.rank = rank
  FOREACH (slot IN [(node)-[slot:SLOT]->() | slot] | SET slot.rank = rank)
}
SET told.rank = named.teller_rank, trace.last_rank = coalesce(named.teller_rank, rank)
FOREACH (_ IN CASE WHEN named IS NULL THEN [1] END | DELETE told)
WITH DISTINCT teller
WHERE NOT EXISTS { (teller)--() }
DELETE teller
