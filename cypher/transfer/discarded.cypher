// The keys of the agents that are waiting to be deleted.
MATCH (agent:Agent)
WHERE agent.memgraph_id IS NOT NULL AND agent.replacement_token = 0
UNWIND agent.memgraph_id AS key // One that is deleted just now gives no row.
RETURN key
