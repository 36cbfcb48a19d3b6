// The paper has no rumours. Here, a claim moves the listener's relations as far as it is believed.
// Belief is from 0 to 1, and follows the trust in the teller at the moment of the telling.
//
// Ada's trust in Bo is 0.5, so she believes him to (1 + 0.5) / 2 = 0.75. She believes a stranger to
// 0.5, and someone whom she wholly distrusts not at all.
//
// Given: trust.  Gives: a number.
(1 + trust) / 2.0
