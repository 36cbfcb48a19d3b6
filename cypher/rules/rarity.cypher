// Eq. 1 (§3.3.3) weighs "the frequency of executing the node". Rarity is 1 for what has been in
// one episode of the agent's life, and near 0 for what has been in all of them.
//
// On night 21 the car has been in 1 of 21 episodes: 1 - log(1) / log(22) = 1.
// `travel` has been in all: 1 - log(21) / log(22) = 0.015.
//
// Given: schema_node {count}, and the number of all episodes.  Gives: a number.
1 - log(schema_node.count) / log(1 + episodes)
