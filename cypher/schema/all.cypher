// Every node of an agent's schema that has counters.
MATCH (node:Schema)
WHERE node.memgraph_id STARTS WITH $agent + '/' AND (node:Context OR node:SchemaEpisodeNode OR node:SlotContent)
RETURN substring(node.memgraph_id, size($agent) + 1) AS key, properties(node) AS node
