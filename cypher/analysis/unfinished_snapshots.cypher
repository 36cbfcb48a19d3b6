// The agents whose snapshots are being written, or were left so. $agent is null for any agent.
MATCH (agent:Agent)
WHERE agent.memgraph_id IS NOT NULL AND agent.replacement_token IS NULL
  AND ($agent IS NULL OR agent.memgraph_id = $agent) AND EXISTS { (agent)-[:WRITING]->(:UnfinishedSnapshot) }
RETURN agent.name AS name ORDER BY name
