// §3.3.3: "each chronobag has only limited capacity". What does not fit is forgotten for good.
//
// On night 30 the capacity of day 21 falls to 2, and the car, with rank 3, is forgotten. `travel`
// follows on night 35. `go_to_work` stays, so Ada still knows that she went, but not how.
//
// Given: detail {rank}, and its chronobag's capacity.  Gives: whether it is forgotten.
detail.rank > capacity
