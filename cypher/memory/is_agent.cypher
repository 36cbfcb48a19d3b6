// Whether there is such an agent, temporary or not. It reads no other.
RETURN EXISTS { (agent:Agent {memgraph_id: $agent}) WHERE agent.replacement_token IS NULL } AS found
