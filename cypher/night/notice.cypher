// Notice what did not happen today although recall would supply it: a usual step that was left
// out, or a usual slot that stayed empty. The note scores as a surprise and can be forgotten,
// and then the usual thing intrudes.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:CONTAINS]->()-[:HAS_CHILD*0..]->(node)
CALL (node) {
  WITH node WHERE node.cut_short IS NULL
  MATCH (context:Schema {memgraph_id: $agent + '/' + node.context})
  WITH context, context.count AS cases, [(node)-[:HAS_CHILD]->(child) | child.expectation] AS lived
  WHERE cases >= $min_cases
  MATCH (context)-[:EXPECTS]->(usual)
  WITH usual, cases, lived, toFloat(usual.count) / cases AS probability
  WHERE probability > $fill_threshold AND NOT usual.key IN lived
    // Recall never supplies a rival of what is stored, so a step that was replaced needs no note.
    AND NOT EXISTS {
      UNWIND lived AS key
      MATCH (instead:Schema {memgraph_id: $agent + '/' + key})
      WHERE toFloat(instead.count) / cases < $derive_threshold
        AND NOT usual.name IN instead.companions
    }
  RETURN usual, probability

  UNION ALL

  MATCH (expected:Schema {memgraph_id: $agent + '/' + node.expectation})
  WITH expected, expected.count AS cases, [(node)-[slot:SLOT]->() | slot.name] AS filled
  WHERE cases >= $min_cases
  MATCH (expected)-[:EXPECTS]->(usual)
  WITH usual, toFloat(usual.count) / cases AS probability
  WHERE NOT usual.slot IN filled AND probability > $fill_threshold
  RETURN usual, probability
}
WITH node, usual, coalesce(node.score, 0.0) AS ceiling,
     floor(0.5 + 1e6 * $surprise_weight * probability) / 1e6 AS score
CREATE (node)-[:OMITTED {
  name: usual.name, path: node.path + usual.label, depth: node.depth + 1,
  score: CASE WHEN score < ceiling THEN score ELSE ceiling END
}]->(usual)
