// The paper has no hearsay. Here, what is told leaves a stronger trace the more its teller is
// trusted. Trust is from -1 to 1, and a trace keeps that of the night of the telling.
//
// If Ada likes Bo at 6 and respects him at 4, her trust is (6 + 4) / 20 = 0.5. A stranger has no
// relation, and so no trust is noted. That counts as 0.
//
// Given: relation {like, respect}.  Gives: a number.
(relation.like + relation.respect) / 20.0
