// Close the day's episodes (§3.2.2), and note for each detail how the schema stands tonight:
// its probability in its context is count / cases.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:DRAFTS]->(draft)
CALL (draft) {
  UNWIND draft.contexts AS key
  MATCH (context:Schema {memgraph_id: $agent + '/#' + key})
  RETURN collect(context {.count, .counts, .opened}) AS contexts
}
WITH draft, contexts, draft.context AS context, draft.entry AS entry, draft.parent AS parent,
     draft.ordinal AS ordinal, range(0, size(draft.parent) - 1) AS numbers
WITH draft, contexts, context, parent, ordinal, numbers,
     [i IN numbers | contexts[context[i]].counts[entry[i]]] AS count,
     [i IN numbers | contexts[context[i]].opened[entry[i]]] AS opened

// A slot's cases are its node's. A node's are its context's, and those in which its parent had
// no children at all.
SET draft.closed = true, draft.count = count, draft.opened = opened,
    draft.cases = [i IN numbers | CASE
      WHEN ordinal[i] = 0 THEN toFloat(count[parent[i]])
      WHEN i = 0 THEN toFloat(contexts[0].count)
      ELSE toFloat(contexts[context[i]].count * count[parent[i]]) / opened[parent[i]] END]
RETURN sum(size(numbers)) AS lived
