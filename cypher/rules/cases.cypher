// §3.3.2 asks for P(n1 | n2), the probability of a node given another. Here a detail is given its
// context, which is the two nodes above it: probability = count / cases. `count` is how often the
// detail has come in that context. This rule says how many cases there have been.
//
// By night 21, `go_to_work > travel` has happened 21 times, so the bus and the car both have 21
// cases. The bus has the probability 20/21, and the car 1/21.
//
// A context counts only the times that its node had steps, so the other times are added in
// proportion. After six dinners without steps and four with `eat`, the context `dinner` has counted
// 4. But dinner came 10 times, of which 4 had steps, so `eat` has 4 * (10 / 4) = 10 cases.
// The cases of an object are the times that its own node came.
//
// Given: parent {count, count_with_steps, context_count, holds_object}.  Gives: a number.
CASE WHEN parent.holds_object THEN toFloat(parent.count)
     ELSE toFloat(parent.context_count) * parent.count / parent.count_with_steps END
