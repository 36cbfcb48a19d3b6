// The contexts with these keys, and those a few levels below. Below the schema bag is everything,
// so it comes alone.
UNWIND $keys AS key
MATCH (start:Schema {memgraph_id: $agent + '/#' + key})
CALL (start) {
  RETURN start AS context
  UNION ALL
  WITH start WHERE NOT start:SchemaBag
  MATCH (start)-[:OPENS*1..3]->(context)
  RETURN DISTINCT context
}
WITH DISTINCT context
RETURN properties(context)
