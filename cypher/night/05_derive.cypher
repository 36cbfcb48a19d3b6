// Mark the day's details that need not be stored, by the rules `derive` and `drop`.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:DRAFTS]->(draft)
WHERE draft.about IS NULL // A later trace keeps all that was said, usual or not.
WITH draft, draft.intensity AS intensity, coalesce(draft.omitted_under, []) AS with_omissions
CALL (draft, intensity, with_omissions) {
  INCLUDE parts/families

  WITH *, context.position_sums AS position_sums,
       [k IN range(0, size(rivals) - 1) WHERE rivals_of[k] IN lived | rivals[k]] AS with_rivals
  WITH [i IN family | {
    number: i, cases: cases[i], probability: count[i] / cases[i],
    is_goal: i = 0, is_object: ordinal[i] = 0, has_rival: entry[i] IN with_rivals,
    parent_was_cut_short: was_cut_short AND ordinal[i] > 0,
    usual_position: toFloat(position_sums[entry[i]]) / count[i],
    caused_feeling: coalesce(intensity[i], 0) > 0, has_omission: i IN with_omissions
  }] AS details

  INCLUDE rules/derive

  UNWIND derivable AS detail
  RETURN collect(detail.number) AS derivable
}

// The details beneath a node follow it in the lists.
WITH draft, derivable, draft.subnodes AS subnodes, range(0, size(draft.subnodes) - 1) AS numbers
WITH draft, subnodes, numbers, [i IN numbers | i IN derivable] AS own
WITH draft, [verdicts IN [i IN numbers | own[i..i + 1 + subnodes[i]]] | (INCLUDE rules/drop)] AS derived
SET draft.derived = derived
RETURN sum(size([is_derived IN derived WHERE is_derived])) AS derived
