// Note the usual steps and objects that were missing today, by the rule `omission`.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:DRAFTS]->(draft)
WHERE draft.about IS NULL
CALL (draft) {
  INCLUDE parts/families

  // One row for each likely entry that was not lived. An object counts only if its step was lived.
  UNWIND [usual IN context.likely WHERE NOT usual IN lived] AS usual
  WITH *, context.bases[usual] AS owner, context.labels AS labels
  WHERE owner = -1 OR owner IN lived
  WITH *, CASE owner WHEN -1 THEN node ELSE head([i IN family WHERE entry[i] = owner]) END AS under
  WITH *, {
    count: count[under], count_with_steps: opened[under], context_count: context.count,
    holds_object: owner <> -1
  } AS parent, [k IN range(0, size(rivals) - 1) WHERE rivals[k] = usual | rivals_of[k]] AS its_rivals
  WITH *, CASE under WHEN -1 THEN toFloat(context.count) ELSE (INCLUDE rules/cases) END AS its_cases
  WITH under, labels[usual] AS label, {
    cases: its_cases, probability: context.counts[usual] / its_cases, is_goal: under = -1,
    parent_was_cut_short: owner = -1 AND was_cut_short,
    slot_is_filled: owner <> -1
      AND any(other IN lived WHERE labels[other] STARTS WITH split(labels[usual], '=')[0] + '='),
    rivals: [i IN family WHERE entry[i] IN its_rivals | {probability: count[i] / cases[i]}]
  } AS missing

  INCLUDE rules/omission

  WITH under, label, score ORDER BY under, label
  RETURN collect(label) AS labels, collect(under) AS under, collect(floor(0.5 + 1e6 * score) / 1e6) AS scores
}
WITH * WHERE size(labels) > 0
SET draft.omitted = labels, draft.omitted_under = under, draft.omitted_score = scores
