// Hold each chronobag to its capacity, MaxCapacity / (a * t + 1) + b (Eq. 2), rounded up.
// Details go in the order of their rank, so none outlives its parent. Wordings go before any.
MATCH (agent:Agent {memgraph_id: $agent})
CALL (agent) {
  WITH agent WHERE agent.has_wordings
  MATCH (bag:Chronobag {memgraph_id: $agent + '/0/' + ($day - $wording_days)})
  WHERE NOT bag:Landmark
  MATCH (bag)-[:CONTAINS]->()-[:HAS_CHILD*0..]->(node)
  REMOVE node.wording
}
MATCH (agent)-[:FADING]->(bag)
WITH bag, $day - bag.last_day - $grace_days AS t,
     CASE WHEN $max_capacity > 0 THEN $max_capacity
          ELSE $capacity_multiple * bag.size_at_birth END AS max_capacity
WHERE t >= 0
WITH bag, toInteger(ceil(
  max_capacity / ($fading[bag.level] * t + 1.0) + $salient_room * bag.salient - 1e-9)) AS capacity
WHERE bag.size > capacity
SET bag.size = capacity
WITH bag, capacity
MATCH (bag)-[:CONTAINS]->(episode)
WHERE episode.last_rank > capacity
CALL (episode, capacity) {
  MATCH (episode)-[:HAS_CHILD*0..]->(node)
  UNWIND [null] + [(node)-[slot:SLOT|OMITTED]->() | slot] AS slot // Null stands for the node.
  WITH node, slot, coalesce(slot.rank, node.rank) AS rank
  RETURN max(CASE WHEN rank <= capacity THEN rank END) AS last_rank,
         collect(CASE WHEN rank > capacity AND slot IS NULL THEN node END) AS nodes,
         collect(CASE WHEN rank > capacity THEN slot END) AS slots
}

// A note of an omission has no number, and is not counted as a detail.
WITH episode, last_rank, nodes, slots, [slot IN slots | slot.object] AS names,
     [detail IN nodes + slots WHERE detail.number IS NOT NULL | detail.number] AS numbers
OPTIONAL MATCH (audit:Audit {memgraph_id: $agent + '/' + episode.audit})
WITH *, audit.forgotten AS forgotten
SET episode.last_rank = last_rank, audit.forgotten = [i IN range(0, size(forgotten) - 1) |
  CASE WHEN i IN numbers THEN $day ELSE forgotten[i] END]
WITH sum(size(numbers)) AS forgotten, collect({nodes: nodes, slots: slots, names: names}) AS losses
CALL (losses) {
  UNWIND losses AS loss
  FOREACH (slot IN loss.slots | DELETE slot)
}

// The time pointers close over each gap.
CALL (losses) {
  UNWIND losses AS loss
  UNWIND loss.nodes AS node
  CALL (node) {
    OPTIONAL MATCH (earlier)-[:NEXT]->(node)-[:NEXT]->(later)
    DETACH DELETE node
    WITH earlier, later WHERE earlier IS NOT NULL
    CREATE (earlier)-[:NEXT]->(later)
  }
}

// An object that no slot points to is no longer part of the memory.
CALL (losses) {
  UNWIND losses AS loss
  UNWIND loss.names AS name
  WITH DISTINCT name
  MATCH (object:Object {memgraph_id: $agent + '/' + name})
  WHERE NOT EXISTS { (object)--() }
  DELETE object
}
RETURN forgotten
