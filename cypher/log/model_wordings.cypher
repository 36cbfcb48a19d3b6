// The wordings that new ones are compared with: the aliases, and those that became names themselves.
MATCH (wording:Wording)
WHERE wording.memgraph_id STARTS WITH $agent + '/' AND wording.is_model
RETURN wording.name AS wording, wording.stands_for AS name
