// The paper gives all chronobags one MaxCapacity (§3.3.3). Here each has its own, from its size at
// birth. But the first days are lived without a schema, so little of them is dropped, and they would
// stay the best remembered for life. So the chronobags of the first `settling_days` are held to the
// size that is usual on their level in as many days after them: the median.
//
// Ada's days 1 and 2 are born with 3 details. Days 22 to 42 have 1 each. So from night 42, days 1
// and 2 have the MaxCapacity 1. An unusual day after day 21 keeps its own.
//
// Given: rows of bag and is_early, for the chronobags that were not born empty.
// Gives: a row for each level, with `early`, a list of chronobags, and usual_size.
WITH bag.level AS level, collect(CASE WHEN is_early THEN bag END) AS early,
     percentileCont(CASE WHEN NOT is_early THEN bag.size_at_birth END, 0.5) AS usual_size
