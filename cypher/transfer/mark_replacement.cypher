// Mark an agent as ours to delete: it is being built to take another's place. The token
// tells two erasures at once apart.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.erasure = $token
