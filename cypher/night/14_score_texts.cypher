// Score and rank the day's texts, by the rules `rarity`, `score`, `routine` and `rank`. A text's
// topic stands for its schema node and its context, and its words for its subnodes.
MATCH (bag:Chronobag {memgraph_id: $agent + '/0/' + $day})-[:KEEPS]->(text:Verbatim)
WITH bag, text, {count: coalesce(text.cases, 0) + 1} AS schema_node, $state.texts AS episodes
WITH bag, text, text {
  .salience, .draw, rarity: (INCLUDE rules/rarity), cases: (schema_node.count - 1) * $weight,
  probability: coalesce(text.probability, 0), object_salience: 0, subnodes: coalesce(text.size, 0)
} AS detail
SET text.score = CASE WHEN $scoring THEN round((INCLUDE rules/score), 6) ELSE 0.0 END,
    text.is_routine = nullIf((INCLUDE rules/routine), false)
WITH bag, text AS detail, {position: text.number} AS episode, 0 AS depth, text.draw AS draw

INCLUDE rules/rank

WITH bag, count(*) AS texts, count(CASE WHEN is_salient THEN 1 END) AS salient,
     collect(CASE WHEN detail.is_routine IS NULL THEN detail END) AS ranked
SET bag += {texts: texts, texts_at_birth: texts, salient_texts: salient}
WITH ranked
UNWIND range(1, size(ranked)) AS rank
WITH rank, ranked[rank - 1] AS text
SET text.rank = rank
