// The stored episodes that may match a cue (§3.3.2), the latest first.
//
// Recall fills an episode's gaps in Python, and only then knows whether it matches. Filling every
// episode of a life would be slow, so these steps rule out those that cannot match. They may let
// too many through, but never too few.
INCLUDE search/1_unchanged
INCLUDE search/2_cue_names
INCLUDE search/3_goals
INCLUDE search/4_route
CALL (names, goals, object, route) {
  INCLUDE search/5_candidates
  INCLUDE search/6_holds_names
  INCLUDE search/7_answers_for
  WITH day, place, bag, episode, gist, answers_for ORDER BY day DESC, place SKIP $skip LIMIT $limit
  INCLUDE search/8_read
}
RETURN unknown, is_goal, route = 'recent days' AS is_partial, episodes,
       CASE WHEN $wants_contexts THEN [name IN names | name.contexts] END AS contexts
