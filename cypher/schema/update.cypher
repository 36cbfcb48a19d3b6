// Write the schema's changed counters, and its new stamp.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.schema_stamp = $stamp
WITH agent
UNWIND $changes AS change
MATCH (node:Schema {memgraph_id: $agent + '/' + change[0]})
SET node += change[1]
