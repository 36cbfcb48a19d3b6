// Lock the node that has a replacement's key. The token is null if it is an ordinary agent.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.lock = true
REMOVE agent.lock
WITH agent WHERE agent.replacement_token > 0 OR agent.name IS NOT NULL
RETURN elementId(agent) AS id, agent.replacement_token AS token
