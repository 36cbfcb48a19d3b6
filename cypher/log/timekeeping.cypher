// How the times of an agent's log are read. What is still open is null.
MATCH (agent:Agent {memgraph_id: $agent})
RETURN agent {.day_starts, .first_tick, .ticks_per_day, .date_order} AS timekeeping
