// Recollections that were written in format 2 lack the lived days, so they count as out of date.
MATCH (agent:Agent {memgraph_id: $agent})-[:RECOLLECTS]->(day:RecalledDay)
WHERE NOT EXISTS { (agent)-[:LIVED]->() }
SET day.schema_stamp = ''
