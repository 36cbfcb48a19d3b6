// The key of the agent with this name, or null. Browser's guide starts with it.
OPTIONAL MATCH (agent:Agent {name: $name}) WHERE agent.memgraph_id IS NOT NULL
RETURN agent.memgraph_id AS agent
