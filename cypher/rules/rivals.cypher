// The paper's agent knows from its AND-OR trees (§3.1) which steps are alternatives. A log does not
// say, so the schema learns it: a step is a rival of another if it seldom came with that other.
//
// By night 21 the car has come once under `travel`, and the bus was not with it. 0 is less than
// half of 1, so the bus is a rival of the car. In the same way the car is a rival of the bus.
//
// Given: pair {together, other_count}.  Gives: whether the step is a rival of the other.
pair.together < $rival_share * pair.other_count
