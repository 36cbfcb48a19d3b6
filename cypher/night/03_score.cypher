// Score each of the day's details, by the rules `rarity`, `score` and `lift`.
MATCH (top:Schema {memgraph_id: $agent + '/#0'})
WITH coalesce(nullIf(coalesce(top.episodes, top.count), 0), 1) AS episodes
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:DRAFTS]->(draft)
CALL (draft, episodes) {
  WITH draft.kinds AS keys
  UNWIND range(0, size(keys) - 1) AS k
  OPTIONAL MATCH (known:Schema {memgraph_id: $agent + '/' + keys[k]})
  // What the agent has only been told of is as rare as what it has lived once.
  WITH {count: coalesce(nullIf(known.count, 0), 1)} AS schema_node ORDER BY k
  RETURN collect((INCLUDE rules/rarity)) AS rarities
}
WITH draft, draft.count AS count, draft.cases AS cases, draft.subnodes AS subnodes,
     draft.salience AS salience, draft.object_salience AS object_salience, draft.draw AS draw,
     [kind IN draft.kind | rarities[kind]] AS rarity, range(0, size(draft.subnodes) - 1) AS numbers
WITH draft, rarity, subnodes, numbers, [i IN numbers | {
  salience: coalesce(salience[i], 0.0), object_salience: coalesce(object_salience[i], 0.0),
  rarity: rarity[i], cases: cases[i], probability: count[i] / cases[i], subnodes: subnodes[i],
  draw: CASE WHEN $score_noise = 0 THEN 0.0 ELSE (INCLUDE parts/draw) END
}] AS details
WITH draft, rarity, subnodes, numbers, [detail IN details | (INCLUDE rules/score)] AS own

// The details beneath a node follow it in the lists. Scores are rounded, so that equals are equal.
SET draft.rarity = rarity, draft.score = [scores IN [i IN numbers | own[i..i + 1 + subnodes[i]]] |
  floor(0.5 + 1e6 * (INCLUDE rules/lift)) / 1e6]
