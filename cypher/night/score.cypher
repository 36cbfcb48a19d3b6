// Score each of the day's details, once and for good (Eq. 1). A parent never scores below its child.
MATCH (life:Schema {memgraph_id: $agent + '/#life'})
WITH log(1 + life.count) AS log_episodes
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:CONTAINS]->(episode)
CALL (episode, log_episodes) {
  MATCH (episode)-[:HAS_CHILD*0..]->(node)
  UNWIND [node] + [(node)-[slot:SLOT]->() | slot] AS detail
  MATCH (expected:Schema {memgraph_id: $agent + '/' + detail.expectation})
  WITH detail, expected
  MATCH (context)-[:EXPECTS]->(expected)-[:OF]->(named)

  // The five attributes, and the detail's draw mixed with the night, from -1 to 1.
  WITH detail,
       coalesce(detail.salience, 0.0) AS salience,
       1 - log(named.count) / log_episodes AS rarity,
       CASE WHEN context.count < $min_cases THEN 1.0
            ELSE 1 - toFloat(expected.count) / context.count END AS surprise,
       coalesce(detail.object_salience, 0.0) AS object_salience,
       coalesce(detail.subnodes, 0) AS subnodes,
       CASE WHEN $score_noise = 0 THEN 0.0
            ELSE detail.draw * (48271 + $day) % 2147483647 / 1073741823.5 - 1 END AS luck
  ORDER BY detail.number
  WITH collect(salience) AS salience, collect(rarity) AS rarity,
       collect(surprise) AS surprise, collect(object_salience) AS object_salience,
       collect(subnodes) AS subnodes,
       collect($salience_weight * salience + $rarity_weight * rarity + $surprise_weight * surprise
               + $object_salience_weight * object_salience + $subnode_weight * log(1 + subnodes)
               + $score_noise * luck) AS own

  // Details are numbered in preorder, so a node's subnodes follow it in these lists.
  WITH salience, rarity, surprise, object_salience, subnodes,
       [i IN range(0, size(own) - 1) |
         floor(0.5 + 1e6 * reduce(best = own[i], score IN own[i + 1..i + 1 + subnodes[i]] |
           CASE WHEN score > best THEN score ELSE best END)) / 1e6] AS score
  MATCH (audit:Audit {memgraph_id: $agent + '/' + episode.audit})
  SET audit.salience = salience, audit.rarity = rarity, audit.surprise = surprise,
      audit.object_salience = object_salience, audit.subnodes = subnodes, audit.score = score
  WITH score
  MATCH (episode)-[:HAS_CHILD*0..]->(node)
  SET node.score = score[node.number]
  WITH node, score
  MATCH (node)-[slot:SLOT]->()
  SET slot.score = score[slot.number]
}
