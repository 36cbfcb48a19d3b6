// Eq. 1 (§3.3.3): score = the sum of weight * value over five attributes. A detail is scored on
// the night of its own day, and its score never changes.
//
// The car of day 21 has no salience, no objects and no subnodes. Its rarity is 1, and its surprise
// is 1 - 1/21. So it scores 0.5 * 1 + 1 * 0.95 = 1.45. The bus of day 20 was certain, and had been
// in every episode. It scores 0.01.
//
// While the schema has too few cases to predict anything, everything is a full surprise. `draw` is
// the detail's own random number from -1 to 1, and `$score_noise` is 0 by default.
//
// Given: detail {salience, rarity, cases, probability, object_salience, subnodes, draw}.
// Gives: a number.
$salience_weight * detail.salience
+ $rarity_weight * detail.rarity
+ $surprise_weight * CASE WHEN detail.cases < $min_cases THEN 1.0 ELSE 1 - detail.probability END
+ $object_salience_weight * detail.object_salience
+ $subnode_weight * log(1 + detail.subnodes)
+ $score_noise * detail.draw
