// The paper forgets the lowest scores first (§3.3.3), which could take a node from under its own
// steps. So a node is lifted to the highest score beneath it, and no detail outlives its parent.
//
// On day 21, `travel` itself scores 0.18 and `go_to_work` 0.28. Both are lifted to the car's 1.45.
//
// Given: scores, those of a detail and of all beneath it.  Gives: the detail's final score.
reduce(best = head(scores), score IN scores | CASE WHEN score > best THEN score ELSE best END)
