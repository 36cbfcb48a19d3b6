// Write the schema's changed counters. The contexts whose links no longer show their figures are
// marked for `day/describe_links`.
MATCH (agent:Agent {memgraph_id: $agent})
UNWIND $changes AS change
MATCH (context:Schema {memgraph_id: $agent + '/' + change[0]})
SET context += change[1]
WITH agent, context WHERE context:Context
INCLUDE parts/index_context
WITH agent, context WHERE NOT EXISTS { (context)<-[:OUTDATED]-() }
CREATE (agent)-[:OUTDATED]->(context)
