// §3.3.2: recall derives from the schema what an episode does not store. This rule says what it
// would supply, so that the night knows what is safe to leave out. Recall itself applies the same
// rule in engine/recall/supplying.py, and a test holds the two together.
//
// On night 21 the bus has the probability 20/21 = 0.95, which is above 2/3. So it would be supplied
// under a bare `travel`. It would not be supplied beside the car, which is its rival.
//
// Recall supplies no whole episode. Nor does it add steps to a node that a failure cut short.
//
// Given: detail {cases, probability, is_goal, has_rival, parent_was_cut_short}.  Gives: yes or no.
detail.cases >= $min_cases
AND detail.probability > $fill_threshold
AND NOT (detail.is_goal OR detail.has_rival OR detail.parent_was_cut_short)
