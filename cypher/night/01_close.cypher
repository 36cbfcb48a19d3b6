// Close the day's episodes (§3.2.2), and note for each detail how the schema stands tonight: its
// `count` in its context, and its `cases`.
//
// A draft is an episode as parallel lists, which docs/developing.md describes. Detail number i is
// counted in the context `contexts[context[i]]`, as its entry number `entry[i]`.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:DRAFTS]->(draft)
WHERE draft.about IS NULL // The next pass takes the later traces.
CALL (draft) {
  WITH draft.contexts AS keys
  UNWIND range(0, size(keys) - 1) AS k
  MATCH (context:Schema {memgraph_id: $agent + '/#' + keys[k]})
  WITH context ORDER BY k
  RETURN collect(context {.count, .counts, .opened}) AS contexts
}
WITH draft, contexts, draft.context AS context, draft.entry AS entry, draft.parent AS above,
     draft.ordinal AS ordinal, range(0, size(draft.parent) - 1) AS numbers
WITH draft, contexts, context, above, ordinal, numbers,
     [i IN numbers | contexts[context[i]].counts[entry[i]]] AS count,
     [i IN numbers | contexts[context[i]].opened[entry[i]]] AS opened

// The root has no parent. Its cases are all episodes, which is the count of its context.
WITH draft, count, opened, [i IN numbers | {
  count: CASE i WHEN 0 THEN 1 ELSE count[above[i]] END,
  count_with_steps: CASE i WHEN 0 THEN 1 ELSE opened[above[i]] END,
  context_count: contexts[context[i]].count,
  holds_object: ordinal[i] = 0
}] AS parents
SET draft.closed = true, draft.count = count, draft.opened = opened,
    draft.cases = [parent IN parents | (INCLUDE rules/cases)]
RETURN sum(size(count)) AS lived
