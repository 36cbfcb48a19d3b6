// §3.3.2 drops a derivable node. It stays all the same if anything beneath it has to be stored,
// since that needs its place in the tree.
//
// On night 20, `travel` and the bus are both derivable, so both are dropped and only `go_to_work`
// is stored. On night 21, `travel` is derivable too, but stays to hold the car.
//
// Given: verdicts, which says of a detail and of each beneath it whether it is derivable.
// Gives: whether the detail is dropped.
all(is_derivable IN verdicts WHERE is_derivable)
