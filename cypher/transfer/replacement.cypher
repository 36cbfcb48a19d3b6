// An agent that was being built to take another's place, if there is one.
MATCH (agent:Agent {memgraph_id: $agent, is_replacement: true})
RETURN agent.name AS name
