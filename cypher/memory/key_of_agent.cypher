MATCH (agent:Agent {name: $name}) WHERE agent.memgraph_id IS NOT NULL
RETURN agent.memgraph_id AS agent
