// Prepare a context for the night, after its counters have changed.
//
// `likely` lists the entries that recall may supply. It only saves time: `rules/supplied` decides,
// and no other entry could pass that. `rivals` and `rivals_of` are the rivalries of the likely
// steps, by the rule `rivals`. A step that has always come is nobody's rival.
//
// Given: rows of agent and context.
WITH agent, context, context.count AS context_count, context.counts AS counts, context.bases AS owners
WITH agent, context, context_count, counts, owners, [entry IN range(0, size(counts) - 1) WHERE counts[entry] > 0
  AND counts[entry] + 1e-6 > $fill_threshold * CASE owners[entry] WHEN -1 THEN context_count ELSE counts[owners[entry]] END
] AS likely
WITH agent, context, likely, [entry IN likely WHERE owners[entry] = -1 AND counts[entry] < context_count] AS steps
CALL (context, steps) {
  WITH steps WHERE size(steps) > 0
  INCLUDE parts/sibling_pairs
  WHERE (INCLUDE rules/rivals)
  WITH step, other ORDER BY step, other
  RETURN collect(step) AS rivals, collect(other) AS rivals_of
}
SET context += {likely: likely, rivals: rivals, rivals_of: rivals_of}
