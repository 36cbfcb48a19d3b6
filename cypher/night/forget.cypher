// Hold each chronobag to its capacity, MaxCapacity / (a * t + 1) + b (Eq. 2), rounded up.
// The lowest scores go first, and of equals the deepest, so no detail outlives its parent.
MATCH (:Agent {memgraph_id: $agent})-[:FADING]->(bag)
WITH bag, $day - bag.last_day - $grace_days AS t,
     CASE WHEN $max_capacity > 0 THEN $max_capacity
          ELSE $capacity_multiple * bag.size_at_birth END AS max_capacity
WHERE t >= 0
WITH bag, toInteger(ceil(
  max_capacity / ($fading[bag.level] * t + 1.0) + $salient_room * bag.salient - 1e-9)) AS capacity
WHERE bag.size > capacity
CALL (bag, capacity) {
  MATCH (bag)-[:CONTAINS]->(episode)-[:HAS_CHILD*0..]->(node)
  UNWIND [node] + [(node)-[detail:SLOT|OMITTED]->() | detail] AS detail
  WITH episode, detail
  ORDER BY detail.score, detail.depth DESC, episode.position DESC, detail.path
  RETURN collect({detail: detail, number: detail.number, audit: episode.audit}) AS ranked
}
WITH bag, capacity, ranked[..size(ranked) - capacity] AS lost
SET bag.size = capacity, bag.unlinked = true
WITH lost
UNWIND lost AS loss
WITH loss.audit AS key, collect(loss.number) AS numbers, collect(loss.detail) AS details

CALL (key, numbers) {
  MATCH (audit:Audit {memgraph_id: $agent + '/' + key})
  WITH audit, audit.fate AS fate, audit.night AS night
  SET audit.fate = [i IN range(0, size(fate) - 1) |
        CASE WHEN i IN numbers THEN 'forgotten' ELSE fate[i] END],
      audit.night = [i IN range(0, size(fate) - 1) |
        CASE WHEN i IN numbers THEN $day ELSE night[i] END]
}

// A note of an omission has no number, and is not counted as a detail.
WITH sum(size(numbers)) AS forgotten, collect(details) AS lost
CALL (lost) {
  UNWIND lost AS details
  UNWIND details AS detail
  WITH collect(detail) AS details, collect(DISTINCT detail.object) AS names
  FOREACH (detail IN details | DETACH DELETE detail)

  // An object that no slot points to is no longer part of the memory.
  WITH names
  UNWIND names AS name
  MATCH (object:Object {memgraph_id: $agent + '/' + name})
  WHERE NOT EXISTS { (object)--() }
  DELETE object
}
RETURN forgotten
