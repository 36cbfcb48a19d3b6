// Every name that the agent's schema knows, with what it can stand for in a question.
MATCH (node:Schema)
WHERE node.memgraph_id STARTS WITH $agent + '/'
WITH node.name AS name, CASE
  WHEN node.weekdays IS NOT NULL THEN ['action', 'goal, action or slot content', 'top-level goal']
  WHEN node:SchemaEpisodeNode THEN ['action', 'goal, action or slot content']
  WHEN node:SlotContent THEN ['slot content', 'goal, action or slot content']
  WHEN node:SchemaObject THEN ['object']
END AS roles
WHERE roles IS NOT NULL
RETURN name, roles
ORDER BY name, roles
