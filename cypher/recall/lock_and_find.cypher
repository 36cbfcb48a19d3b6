// Run `recall/find` as a transaction of its own. It must not see half a night, so it takes the
// memory's lock. The node's would not do: a query that writes also locks each key that it
// looks up, and a night may be holding those.
MATCH (schema:Schema {memgraph_id: $agent + '/#0'})
SET schema.lock = true
REMOVE schema.lock
WITH schema
MATCH (owner:Agent {memgraph_id: $agent})
WHERE EXISTS { (owner)-[:KNOWS]->(schema) } // It may have been replaced while we waited.
INCLUDE recall/find
