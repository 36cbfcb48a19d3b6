// The schema episode nodes and slot contents with these keys, where they exist.
UNWIND $keys AS key
MATCH (node:Schema {memgraph_id: $agent + '/' + key})
WHERE node.since IS NOT NULL
RETURN key, node.since, node.count, node.sets, node.together, node.weekdays, node.hours,
       node.aged_weekdays
