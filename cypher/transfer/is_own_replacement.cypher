// Whether the replacement with this key is still the one that got this token. It takes no lock.
RETURN EXISTS { (:Agent {memgraph_id: $agent, replacement_token: $token}) } AS found
