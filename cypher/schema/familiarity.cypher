// How often the agent has met some names: as an action, and as an object in each slot, of the step
// $step and of any other. The steps in $left_out do not count.
UNWIND $names AS name
CALL (name) {
  MATCH (action:Schema {memgraph_id: $agent + '/' + name.key})
  RETURN null AS step, null AS slot, action.count AS count

  UNION ALL

  MATCH (:Schema {memgraph_id: $agent + '/=' + name.key})<-[:OF]-(content)<-[:HAS_CONTENT]-()<-[:HAS_SLOT]-(step)
  RETURN step.name AS step, content.slot AS slot, content.count AS count
}
WITH * WHERE count > 0 AND NOT coalesce(step, name.name) IN $left_out
RETURN name.name AS name, coalesce(step = $step, false) AS is_in_step, slot, sum(count) AS count
