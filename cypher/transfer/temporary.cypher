// The temporary agents, and whether each is older than any run lasts.
MATCH (agent:Agent)
WHERE agent.memgraph_id IS NOT NULL AND agent.temporary_since IS NOT NULL
WITH agent.name AS name, agent.temporary_since + duration({days: $most_days}) < datetime() AS is_old
WHERE name IS NOT NULL // It is being deleted just now.
RETURN name, is_old
