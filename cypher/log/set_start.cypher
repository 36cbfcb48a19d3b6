// Fix the date of day 1.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.start = $start
