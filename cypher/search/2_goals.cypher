// If the bus has only ever come under `go_to_work`, no other goal's episodes need a look. So find
// the top-level goals under which all of the cue's names have come. An object that recall never
// supplies narrows the search better, in the next step, and then this one is skipped.
//
// Gives: goals, which is null for all of them, and whether the cue's own goal is one.
CALL (names, never_supplied) {
  UNWIND CASE WHEN never_supplied IS NULL THEN names END AS name
  WITH name.node AS node
  MATCH (node)<-[:OF|EXPECTS|OPENS*0..]-(above)
  WITH DISTINCT node, above
  MATCH (above)<-[link:EXPECTS|OPENS]-(:SchemaBag)
  WITH node, collect(split(link.name, ' @')[0]) AS goals
  RETURN collect(goals) AS goal_lists
}
OPTIONAL MATCH (goal:Schema {memgraph_id: $agent + '/' + $goal})
WITH unknown, names, pair, never_supplied, goal.weekdays IS NOT NULL AS is_goal,
     [name IN CASE WHEN $goal IS NULL THEN head(goal_lists) WHEN goal IS NULL THEN []
                   ELSE [$goal, $goal + '#2'] END // A user's own goal `scene` has the path `scene#2`.
       WHERE all(goals IN goal_lists WHERE name IN goals)] AS goals
