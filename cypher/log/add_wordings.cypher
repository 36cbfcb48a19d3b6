// Fix the stable names of some wordings for good.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.has_wordings = true
WITH agent
UNWIND $wordings AS row
MERGE (wording:Wording {memgraph_id: $agent + '/' + row.key})
ON CREATE SET wording += row {.name, .stands_for, .is_model}
