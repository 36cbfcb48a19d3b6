// Give an agent the wordings of another.
MATCH (agent:Agent {memgraph_id: $agent}), (wording:Wording)
WHERE wording.memgraph_id STARTS WITH $original + '/'
SET agent.has_wordings = true
CREATE (copy:Wording)
SET copy = wording {.*, memgraph_id: $agent + substring(wording.memgraph_id, size($original))}
