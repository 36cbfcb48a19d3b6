// Every name that the agent's schema knows, to suggest one in place of an unknown name.
MATCH (node:Schema)
WHERE node.memgraph_id STARTS WITH $agent + '/'
  AND (node:SchemaEpisodeNode OR node:SlotContent OR node:SchemaObject)
RETURN DISTINCT node.name AS name
ORDER BY name
