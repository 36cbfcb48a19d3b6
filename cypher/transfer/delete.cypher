// Delete some of an agent's nodes, but not its own. Two who delete the same agent take turns.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.lock = true
REMOVE agent.lock
WITH agent
INCLUDE parts/owned
WITH node WHERE NOT node:Agent
WITH collect(node) AS nodes
FOREACH (node IN nodes | DETACH DELETE node)
