// Notice what did not happen today although recall would supply it: a usual step that was left
// out, or a usual slot that stayed empty. The note scores as a surprise and can be forgotten,
// and then the usual thing intrudes.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:DRAFTS]->(draft)
CALL (draft) {
  WITH draft.parent AS parent, draft.ordinal AS ordinal, draft.entry AS entry, draft.count AS count,
       draft.cases AS cases, draft.opened AS opened, draft.opens AS opens,
       draft.subnodes AS subnodes, draft.cut_short AS cut_short
  WITH *, [i IN range(0, size(parent) - 1) |
    CASE ordinal[i] WHEN 0 THEN parent[parent[i]] ELSE parent[i] END] AS head

  // A family is a node's children and their slots. The root's family is headed by -1.
  UNWIND [-1] + [i IN range(0, size(parent) - 1) WHERE opened[i] > 0] AS node
  MATCH (context:Schema {memgraph_id: $agent + '/#' + CASE node WHEN -1 THEN 0 ELSE opens[node] END})
  WITH node, context, entry, count, cases, context.counts AS counts, context.bases AS bases,
       [i IN range(node + 1, CASE node WHEN -1 THEN subnodes[0] ELSE node + subnodes[node] END)
         WHERE head[i] = node] AS family,
       CASE WHEN node = -1 OR node IN cut_short THEN 0.0
            ELSE toFloat(context.count * count[node]) / opened[node] END AS step_cases
  WITH *, [i IN family | entry[i]] AS lived
  UNWIND [usual IN range(0, size(counts) - 1) WHERE NOT usual IN lived AND CASE bases[usual]
    WHEN -1 THEN step_cases >= $min_cases AND counts[usual] / step_cases > $fill_threshold
    ELSE counts[bases[usual]] >= $min_cases AND bases[usual] IN lived
         AND toFloat(counts[usual]) / counts[bases[usual]] > $fill_threshold END] AS usual

  // Recall never supplies a rival of what is stored, so what was replaced needs no note.
  WITH *, context.labels AS labels, context.rivals AS rivals, context.rivals_of AS rivals_of,
       [i IN family WHERE count[i] / cases[i] < $derive_threshold | entry[i]] AS unusual
  WHERE NOT CASE bases[usual]
    WHEN -1 THEN any(k IN range(0, size(rivals) - 1) WHERE rivals[k] = usual AND rivals_of[k] IN unusual)
    ELSE any(other IN lived WHERE labels[other] STARTS WITH split(labels[usual], '=')[0] + '=') END
  WITH labels[usual] AS label,
       CASE bases[usual] WHEN -1 THEN node
            ELSE [i IN family WHERE entry[i] = bases[usual]][0] END AS under,
       counts[usual] / CASE bases[usual] WHEN -1 THEN step_cases
                            ELSE toFloat(counts[bases[usual]]) END AS probability
  ORDER BY under, label
  RETURN collect(label) AS labels, collect(under) AS under,
         collect(floor(0.5 + 1e6 * $surprise_weight * probability) / 1e6) AS scores
}
WITH * WHERE size(labels) > 0
SET draft.omitted = labels, draft.omitted_under = under, draft.omitted_score = scores
