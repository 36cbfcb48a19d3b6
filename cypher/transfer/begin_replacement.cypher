// Create the node of an agent that is being built to take another's place. It is hidden, and ours
// to delete. The token tells two commands at once apart.
CREATE (:Agent {memgraph_id: $agent, replacement_token: $token})
