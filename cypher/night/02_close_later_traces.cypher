// Do the same for the day's later traces. The schema has not counted these, so a detail is looked
// up by its label, and has the count 0 if the agent has never lived it.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:DRAFTS]->(draft)
WHERE draft.about IS NOT NULL
WITH draft, draft.contexts AS keys, draft.context AS context, draft.labels AS labels
UNWIND range(0, size(labels) - 1) AS i
WITH keys[context[i]] AS key, collect({draft: draft, i: i, label: labels[i]}) AS details

// Each context is read once. Its entries meet the details by grouping on the label.
CALL (key, details) {
  OPTIONAL MATCH (context:Schema {memgraph_id: $agent + '/#' + key})
  WITH details, coalesce(context.labels, []) AS labels, context.counts AS counts,
       context.opened AS opened, coalesce(context.count, 0) AS context_count
  UNWIND details + [k IN range(0, size(labels) - 1) |
    {label: labels[k], count: counts[k], opened: opened[k]}] AS row
  WITH context_count, row.label AS label, max(row.count) AS count, max(row.opened) AS opened,
       collect(CASE WHEN row.draft IS NOT NULL THEN row END) AS namesakes
  UNWIND namesakes AS detail
  RETURN detail.draft AS draft, detail.i AS i, {
    count: coalesce(count, 0), count_with_steps: coalesce(opened, 0), context_count: context_count
  } AS figures
}
WITH draft, figures ORDER BY i
WITH draft, collect(figures) AS known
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
