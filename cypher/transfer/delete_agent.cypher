// Delete the node of a discarded agent, once all its other nodes are gone.
MATCH (agent:Agent {memgraph_id: $agent})
DETACH DELETE agent
