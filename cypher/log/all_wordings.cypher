// Every wording of an agent, as `log/add_wordings` takes them.
MATCH (wording:Wording)
WHERE wording.memgraph_id STARTS WITH $agent + '/'
RETURN wording {key: substring(wording.memgraph_id, size($agent) + 1), .name, .stands_for, .is_model}
