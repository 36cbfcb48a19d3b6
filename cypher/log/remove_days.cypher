// Take some days out of the log, so that they can be written anew. The key goes first, since Neo4j
// would still find a deleted node by a key that it got in the same transaction.
UNWIND $days AS number
MATCH (day:LogDay {memgraph_id: $agent + '/' + number})
REMOVE day.memgraph_id
WITH day
MATCH (day)-[:HAS_PAGE*0..1]->(node)
DETACH DELETE node
