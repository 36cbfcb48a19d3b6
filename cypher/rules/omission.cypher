// Recall supplies what is usual (§3.3.2), even where it did not happen. So the night notes each
// usual step or object that was missing today, and recall does not supply what is noted. The note
// scores as a surprise. Once it is forgotten, the usual thing intrudes.
//
// The bus is missing on day 21, but needs no note: the car will be stored, and recall supplies no
// rival of what is stored. Had Ada logged `travel` with neither, the night would note "no bus",
// with the score 0.95.
//
// Given: rows of missing {cases, probability, is_goal, parent_was_cut_short, slot_is_filled,
//        rivals: its rivals that did happen, each with its probability}.
// Gives: the rows that need a note, each with its `score`.
WITH *, missing {.*, has_rival: missing.slot_is_filled
  OR any(rival IN missing.rivals WHERE rival.probability < $derive_threshold)} AS detail
WHERE (INCLUDE rules/supplied)
WITH *, $surprise_weight * detail.probability AS score
