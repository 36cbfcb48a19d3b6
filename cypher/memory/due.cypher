// How far some agents have slept, and how far their logs reach.
UNWIND $agents AS key
MATCH (agent:Agent {memgraph_id: key})
RETURN agent.name AS name, agent.present AS present, agent.last_day AS last_day,
       agent.start AS start, agent.branch AS branch
