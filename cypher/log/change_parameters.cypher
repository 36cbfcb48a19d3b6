// Log some changes of parameters. The agent keeps their sum as JSON, and gets a new stamp, so that
// no process answers by the values that it saw before.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.changed_parameters = $text, agent.schema_stamp = $stamp
WITH agent, COUNT { (agent)-[:CHANGED]->(:ParameterChange) } AS earlier
UNWIND range(0, size($changes) - 1) AS i
CREATE (agent)-[:CHANGED]->(change:ParameterChange)
SET change = $changes[i], change.number = earlier + i
