// The stored episodes that may match a cue (§3.3.2), the latest first.
//
// Recall fills an episode's gaps in Python, and only then knows whether it matches. Filling every
// episode of a life would be slow, so these steps rule out those that cannot match. They may let
// too many through, but never too few.
//
// One row tells of the search. Each other has one tree, so that the server never holds them all.
INCLUDE search/1_cue_names
INCLUDE search/2_goals
INCLUDE search/3_route
CALL (names, pair, goals, object, action, route) {
  INCLUDE search/4_candidates
  INCLUDE search/5_holds_names
  INCLUDE search/6_answers_for
  WITH day, portion, place, bag, episode, gist, answers_for
  ORDER BY day DESC, portion, place SKIP $skip LIMIT $limit
  RETURN collect({bag: bag, episode: episode, gist: gist, answers_for: answers_for}) AS found
}
CALL (names, unknown, is_goal, route, found) {
  RETURN null AS tree, null AS part, {
    unknown: unknown, is_goal: is_goal, is_partial: route = 'recent days',
    contexts: [name IN names WHERE $wants_contexts | name.contexts]
  } AS search

  UNION ALL

  INCLUDE search/7_read
  RETURN tree, part, null AS search
}
RETURN tree, part, search
