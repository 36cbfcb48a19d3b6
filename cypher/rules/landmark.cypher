// §3.3.1: a chronobag that reaches its level's landmark age is fossilised, and "no more details are
// forgotten" from it.
//
// Level 0 has the landmark age 60. So day 21 becomes a landmark on night 81, with what it still
// holds then: `go_to_work`.
//
// Given: agent (which has the parameter), bag, and its age in nights.  Gives: yes or no.
age >= agent.landmark_age[bag.level]
