// Note that an agent is born on day 1, where it stands already.
MATCH (agent:Agent {memgraph_id: $agent})
REMOVE agent.is_unborn
