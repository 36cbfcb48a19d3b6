// Clear what an agent notes of its memory, so that `memory/create_agent` makes that anew.
MATCH (agent:Agent {memgraph_id: $agent})
REMOVE agent.name, agent.first_day, agent.has_later_traces, agent.texts
