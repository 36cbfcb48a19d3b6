// The token of the erasure that is building this agent, if one is.
MATCH (agent:Agent {memgraph_id: $agent})
WHERE agent.erasure IS NOT NULL
RETURN agent.erasure AS token
