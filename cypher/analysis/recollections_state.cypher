// Whether an agent's recollections are written down, and whether its memory has changed since.
// Those of store format 2 lack the lived days.
MATCH (agent:Agent {memgraph_id: $agent})-[:RECOLLECTS]->(day:RecalledDay)
RETURN day.schema_stamp = agent.schema_stamp AND day.present = agent.present
       AND EXISTS { (agent)-[:LIVED]->() } AS is_current
LIMIT 1
