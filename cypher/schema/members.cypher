// The counters of some schema nodes, for those keys that exist.
UNWIND $keys AS key
MATCH (node:Schema {memgraph_id: $agent + '/' + key})
WHERE node.count IS NOT NULL
RETURN key, node.count AS count, coalesce(node.partners, []) AS partners,
       coalesce(node.together, []) AS together
