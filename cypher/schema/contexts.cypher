// The contexts with these keys, where they exist.
UNWIND $keys AS key
MATCH (context:Schema {memgraph_id: $agent + '/#' + key})
RETURN properties(context)
