// Do the same for the day's later traces. The schema has not counted these, so a detail is looked
// up by its label, and has the count 0 if the agent has never lived it.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:DRAFTS]->(draft)
WHERE draft.about IS NOT NULL
CALL (draft) {
  WITH draft.contexts AS keys, draft.context AS context, draft.labels AS labels
  UNWIND range(0, size(labels) - 1) AS i
  WITH i, keys[context[i]] AS key, labels[i] AS label
  OPTIONAL MATCH (context:Schema {memgraph_id: $agent + '/#' + key})
  WITH i, context, head([(context)-[link:EXPECTS {name: label}]->() | link.entry]) AS entry
  ORDER BY i
  RETURN collect({
    count: coalesce(context.counts[entry], 0), count_with_steps: coalesce(context.opened[entry], 0),
    context_count: coalesce(context.count, 0)
  }) AS known
}
WITH draft, known, draft.parent AS above, draft.ordinal AS ordinal
WITH draft, known, [i IN range(0, size(known) - 1) | {
  count: CASE i WHEN 0 THEN 1 ELSE known[above[i]].count END,
  count_with_steps: CASE i WHEN 0 THEN 1 ELSE known[above[i]].count_with_steps END,
  context_count: known[i].context_count, holds_object: ordinal[i] = 0
}] AS parents
WITH draft, known, [parent IN parents |
  CASE WHEN parent.holds_object OR parent.count_with_steps > 0 THEN (INCLUDE rules/cases) END] AS cases
SET draft.closed = true, draft.count = [detail IN known | detail.count],
    draft.cases = [n IN cases | CASE WHEN n > 0 THEN n ELSE 1.0 END]
