// §3.3.2: if a node's probability is close to 1, it "does not have to be stored". A detail is
// derivable if it is that probable, and if recall would put it back just as it was.
//
// On night 20 the bus and `travel` have the probability 1, so both are derivable. On night 21 the
// car has 0.05, and is not. On night 22 the bus has 21/22 = 0.95, which still reaches 0.9.
//
// A schema that ages loses its cases again. So that a detail is not dropped one night and missing
// the next, it then needs `$lasting_cases`: enough to stay above `min_cases` for half a half-life.
//
// Given: details, the steps under one node in the order in which they happened, and their objects.
//        Each has the fields of `rules/supplied`, and is_object, usual_position, caused_feeling
//        and has_omission.
// Gives: derivable, a list of some of them.
WITH *, [detail IN details
  WHERE detail.probability >= $derive_threshold AND detail.cases >= $lasting_cases
    AND (INCLUDE rules/supplied)] AS predictable

// Recall supplies steps in their usual order. If Ada usually pays and then sits, but today sat and
// then paid, the paying must be stored. (Copying the list now and then spares Neo4j's stack.)
WITH *, reduce(in_order = [], step IN predictable | CASE
  WHEN step.is_object OR step.usual_position <= last(in_order).usual_position THEN in_order
  WHEN size(in_order) % 200 = 199 THEN [earlier IN in_order | earlier] + step
  ELSE in_order + step END) AS in_order
WITH *, in_order + [detail IN predictable WHERE detail.is_object] AS restorable

// The schema knows no feelings, and the note of an omission needs its node.
WITH *, [detail IN restorable WHERE NOT (detail.caused_feeling OR detail.has_omission)] AS derivable
