// Every name that the agent's schema knows, with what it can stand for in a question.
MATCH (node:Schema)
WHERE node.memgraph_id STARTS WITH $agent + '/'
WITH node.name AS name, CASE
  WHEN node:SchemaEpisodeNode THEN ['action', 'goal, action or slot content']
  WHEN node:SlotContent THEN ['slot content', 'goal, action or slot content']
  WHEN node:SchemaObject THEN ['object']
  WHEN node.weekdays IS NOT NULL THEN ['action', 'top-level goal']
END AS roles
WHERE roles IS NOT NULL
RETURN name, roles
ORDER BY name, roles
