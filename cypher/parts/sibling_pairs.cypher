// How often some steps of a context came with each of its other steps.
//
// Given: context, and steps, which are numbers of its entries.
// Gives: a row for each step and each other name, with `pair` as `rules/rivals` takes it.
//
// Siblings are counted by name, so `walk#2` is looked up as `walk`. `pairs` codes two entries as
// low * 2^24 + high, and the pair of a name with itself says how often it came at all.
WITH steps, context.labels AS labels, context.pairs AS pairs, context.together AS together
UNWIND steps AS step
WITH step, pairs, together, labels, split(labels[step], '#')[0] AS name
WITH step, pairs, together, CASE name WHEN labels[step] THEN step
  ELSE head([entry IN range(0, size(labels) - 1) WHERE labels[entry] = name]) END AS first
UNWIND [k IN range(0, size(pairs) - 1)
  WHERE pairs[k] / 16777216 IN [first, pairs[k] % 16777216] OR pairs[k] % 16777216 = first] AS k
WITH step, first, pairs[k] / 16777216 AS low, pairs[k] % 16777216 AS high, together[k] AS count
WITH step, CASE low WHEN first THEN high ELSE low END AS other, {
  together: sum(CASE WHEN first IN [low, high] THEN count END),
  other_count: sum(CASE WHEN low = high THEN count END)
} AS pair
