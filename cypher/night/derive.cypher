// Drop the day's details that the schema can derive (§3.3.2): those that are probable enough in
// their context, and that recall would put back in their place.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:DRAFTS]->(draft)
WITH draft, draft.parent AS parent, draft.ordinal AS ordinal, draft.count AS count,
     draft.cases AS cases, draft.subnodes AS subnodes, range(0, size(draft.parent) - 1) AS numbers
WITH *, [i IN numbers | i > 0 AND cases[i] >= $min_cases
          AND count[i] / cases[i] >= $derive_threshold AND count[i] / cases[i] > $fill_threshold] AS probable

// Recall supplies no step below a node that was cut short, and no rival of a sibling. It supplies
// steps in their usual order, so one that came out of order must stay too.
CALL (draft, parent, ordinal, subnodes, numbers, probable) {
  WITH draft.entry AS entry, draft.opens AS opens, draft.width AS width, draft.cut_short AS cut_short
  UNWIND [i IN numbers WHERE ordinal[i] > 0 AND width[i] > 0] AS node
  WITH *, [i IN range(node + 1, node + subnodes[node]) WHERE parent[i] = node AND ordinal[i] > 0] AS children
  MATCH (context:Schema {memgraph_id: $agent + '/#' + opens[node]})
  WITH entry, children, node IN cut_short AS is_cut_short, [i IN children | entry[i]] AS lived,
       context.counts AS counts, context.position_sums AS position_sums,
       context.rivals AS rivals, context.rivals_of AS rivals_of
  WITH *, [k IN range(0, size(rivals) - 1) WHERE rivals_of[k] IN lived | rivals[k]] AS outrivalled
  WITH *, [i IN children WHERE probable[i] AND NOT is_cut_short AND NOT entry[i] IN outrivalled] AS steps
  WITH children, steps, [i IN steps | toFloat(position_sums[entry[i]]) / counts[entry[i]]] AS usual
  WITH children, CASE WHEN all(k IN range(1, size(steps) - 1) WHERE usual[k - 1] < usual[k]) THEN steps
    ELSE [k IN range(0, size(steps) - 1) WHERE all(earlier IN usual[..k] WHERE earlier < usual[k]) | steps[k]]
    END AS supplied
  WHERE size(supplied) < size(children)
  UNWIND [i IN children WHERE probable[i] AND NOT i IN supplied] AS i
  RETURN collect(i) AS needed
}

// A node stays as long as anything beneath it does, be it only the note of an omission. The schema
// knows no feelings, so a node that caused one stays too.
WITH draft, subnodes, numbers, probable, needed + coalesce(draft.omitted_under, []) AS needed,
     draft.intensity AS intensity
WITH draft, subnodes, numbers,
     [i IN numbers | probable[i] AND NOT i IN needed AND coalesce(intensity[i], 0) = 0] AS derivable
WITH draft, [i IN numbers | NOT false IN derivable[i..i + 1 + subnodes[i]]] AS derived
SET draft.derived = derived
RETURN sum(size([is_derived IN derived WHERE is_derived])) AS derived
