// Note how the times of an agent's log are read.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent += $timekeeping
