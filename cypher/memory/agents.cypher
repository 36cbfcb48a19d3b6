// The names of our agents.
MATCH (agent:Agent)
WHERE agent.memgraph_id IS NOT NULL
RETURN agent.name AS name
