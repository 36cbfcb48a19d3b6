// Score each of the day's details, once and for good (Eq. 1). A parent never scores below its child.
MATCH (life:Schema {memgraph_id: $agent + '/#0'})
WITH log(1 + life.count) AS log_episodes
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:DRAFTS]->(draft)
CALL (draft, log_episodes) {
  UNWIND draft.kinds AS key
  MATCH (kind:Schema {memgraph_id: $agent + '/' + key})
  RETURN collect(1 - log(kind.count) / log_episodes) AS rarities
}
WITH draft, draft.count AS count, draft.cases AS cases, draft.subnodes AS subnodes,
     draft.salience AS salience, draft.object_salience AS object_salience, draft.draw AS draw,
     [kind IN draft.kind | rarities[kind]] AS rarity, range(0, size(draft.subnodes) - 1) AS numbers
WITH draft, rarity, subnodes, numbers, [i IN numbers |
       $salience_weight * coalesce(salience[i], 0.0)
       + $rarity_weight * rarity[i]
       + $surprise_weight * CASE WHEN cases[i] < $min_cases THEN 1.0 ELSE 1 - count[i] / cases[i] END
       + $object_salience_weight * coalesce(object_salience[i], 0.0)
       + $subnode_weight * log(1 + subnodes[i])
       // The detail's draw, from -1 to 1: the episode's, mixed by squaring modulo a prime.
       + CASE WHEN $score_noise = 0 THEN 0.0 ELSE $score_noise * (
           reduce(x = draw, salt IN [i, $day, 0] | (x * x + salt) % 2147483647) / 1073741823.5 - 1) END
     ] AS own

// Details are numbered in preorder, so a node's subnodes follow it in these lists.
SET draft.rarity = rarity, draft.score = [i IN numbers |
  floor(0.5 + 1e6 * reduce(best = own[i], score IN own[i + 1..i + 1 + subnodes[i]] |
    CASE WHEN score > best THEN score ELSE best END)) / 1e6]
