// Put some descriptions in the place of those of the same names, and count all that the agent has.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.schema_stamp = $stamp
WITH agent, [row IN $rows | row.name] AS names
CALL (agent, names) {
  MATCH (agent)-[:DESCRIBED]->(old:Description)
  WHERE old.name IN names
  DETACH DELETE old
}
CALL (agent) {
  UNWIND [row IN $rows WHERE size(row.features) + size(row.alike) > 0] AS row
  CREATE (agent)-[:DESCRIBED]->(new:Description)
  SET new = row
}
RETURN COUNT { (agent)-[:DESCRIBED]->(:Description) } AS count
