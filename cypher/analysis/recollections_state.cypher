// Whether an agent's recollections are written down, and whether its memory has changed since.
MATCH (agent:Agent {memgraph_id: $agent})-[:RECOLLECTS]->(day:RecalledDay)
RETURN day.schema_stamp = agent.schema_stamp AND day.present = agent.present AS is_current
LIMIT 1
