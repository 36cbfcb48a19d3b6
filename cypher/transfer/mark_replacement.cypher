// Mark an agent as ours to delete: it is being built to take another's place.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.is_replacement = true
