// Clear an agent's state, so that `memory/create_agent` takes it for a new one. The node stays,
// because others may be waiting for its lock.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent = agent {
  .memgraph_id, .changed_parameters, .has_wordings, .retried_tokens, .kept_tokens,
  .day_starts, .first_tick, .ticks_per_day, .date_order, .branch, .temporary_since
}
