// Look ahead from night $day, which is empty, to night $last. When will some passes first have work?
// Two of them read all fading chronobags, and the agent need not wake between empty nights.
//
// Gives: rows of pass and night. If it has no work until $last, that is the night after.
MATCH (agent:Agent {memgraph_id: $agent})
OPTIONAL MATCH (agent)-[:FADING]->(bag)
WITH agent, collect(CASE WHEN bag.size > 0 THEN bag END) AS filled,
     collect(bag {.level, .last_day}) + [level IN range(0, 3) | {level: level, last_day: $day}] AS bags
CALL (agent, filled, bags) {
  UNWIND range($day, $last) AS night
  UNWIND filled AS bag
  WITH agent, night, bag, night - bag.last_day AS age
  INCLUDE rules/capacity
  WHERE bag.size > capacity OR agent.has_wordings AND bag.level = 0 AND age = $wording_days
  WITH night LIMIT 1
  WITH min(night) AS night
  RETURN '13_forget' AS pass, night

  UNION ALL

  UNWIND bags AS one
  WITH agent, {level: one.level} AS bag, min(one.last_day) AS earliest
  UNWIND range($day, $last) AS night
  WITH agent, night, bag, night - earliest AS age
  WHERE (INCLUDE rules/landmark)
  WITH min(night) AS night
  RETURN '16_fossilise' AS pass, night

  UNION ALL

  UNWIND range($day, $last) AS night
  WITH night WHERE night = $last OR EXISTS { (:LogDay {memgraph_id: $agent + '/' + (night + 1)}) }
  WITH min(night) AS night
  RETURN '18_wake' AS pass, night
}
RETURN pass, coalesce(night, $last + 1) AS night
