// Lock an agent until the transaction ends, and only then read its state. Setting a property takes
// a lock, and removing it again leaves nothing to write.
//
// There are two locks, which everyone takes in this order. The one on the schema bag is for changing
// the memory. The one on the `Agent` node is for the log and for reading. $purpose says which are
// needed: see `Purpose` in engine/database/agent.py.
//
// The day's log is looked up as a range of one key. A plain look-up would lock a missing key.
//
// Gives: the fields of `State`, with stamp and has_memory_lock. `parameters` has only the changes.
MATCH (agent:Agent {memgraph_id: $agent})
CALL () {
  // A variable of its own, since Neo4j would keep what it reads of `agent` before the lock.
  MATCH (unlocked:Agent {memgraph_id: $agent})
  WHERE $purpose IN ['change', 'sleep'] OR $purpose = 'read' AND (
    EXISTS { (unlocked)-[:OUTDATED]->() } OR EXISTS {
      WITH $agent + '/' + unlocked.present AS key
      MATCH (logged:LogDay)
      WHERE key <= logged.memgraph_id <= key AND logged.actions <> unlocked.counted
    })
  MATCH (schema:Schema {memgraph_id: $agent + '/#0'})
  SET schema.lock = true
  REMOVE schema.lock
  RETURN collect(schema) AS locked
}
FOREACH (_ IN CASE WHEN $purpose <> 'sleep' THEN [1] END | SET agent.lock = true REMOVE agent.lock)
WITH agent, locked, $agent + '/' + agent.present AS key
OPTIONAL MATCH (today:LogDay) WHERE key <= today.memgraph_id <= key
RETURN agent.parameters AS first_parameters, coalesce(agent.changed_parameters, '{}') AS parameters,
       agent.start AS start, agent.present AS present,
       agent.counted AS counted, coalesce(today.actions, 0) AS logged, agent.last_day AS last_day,
       coalesce(agent.born, 1) AS born, coalesce(agent.open_from, 1) AS open_from,
       agent.is_unborn IS NOT NULL AS is_unborn,
       today.load IS NOT NULL AS is_within_limits,
       agent.schema_stamp AS stamp, agent.has_wordings IS NOT NULL AS has_wordings,
       agent.has_later_traces IS NOT NULL AS has_later_traces,
       EXISTS { (agent)-[:OUTDATED]->() } AS has_outdated_links, coalesce(agent.texts, 0) AS texts,
       agent.branch AS branch,
       any(one IN locked WHERE one.memgraph_id = $agent + '/#0') AS has_memory_lock
