// Create the schema nodes for what the agent has met for the first time (§3.2.3).
CALL () {
  UNWIND $nodes AS row
  CREATE (:Schema:SchemaEpisodeNode {
    memgraph_id: $agent + '/' + row.key, name: row.name, count: row.count, since: $day
  })
}
CALL () {
  UNWIND $contents AS row
  MATCH (node:Schema {memgraph_id: $agent + '/' + row.node_key})
  MERGE (slot:Schema {memgraph_id: $agent + '/' + row.slot_key})
  ON CREATE SET slot:SchemaSlot, slot.name = row.slot
  MERGE (object:Schema {memgraph_id: $agent + '/' + row.object_key})
  ON CREATE SET object:SchemaObject, object.name = row.object
  MERGE (node)-[:HAS_SLOT]->(slot)
  CREATE (slot)-[:HAS_CONTENT]->(:Schema:SlotContent {
    memgraph_id: $agent + '/' + row.key, name: row.name, count: row.count, since: $day
  })-[:OF]->(object)
}
CALL () {
  UNWIND $contexts AS row
  CREATE (:Schema:Context {memgraph_id: $agent + '/' + row.key, name: row.name, count: row.count})
}
CALL () {
  UNWIND [row IN $contexts WHERE row.nested_in IS NOT NULL] AS row
  MATCH (outer:Schema {memgraph_id: $agent + '/' + row.nested_in})
  MATCH (inner:Schema {memgraph_id: $agent + '/' + row.key})
  CREATE (outer)-[:OPENS]->(inner)
}
CALL () {
  UNWIND $expectations AS row
  CREATE (expectation:Schema:Expectation {memgraph_id: $agent + '/' + row.properties.key})
  SET expectation += row.properties
  RETURN collect([expectation, row]) AS created
}
UNWIND created AS pair
WITH pair[0] AS expectation, pair[1] AS row
MATCH (base:Schema {memgraph_id: $agent + '/' + row.base})
MATCH (member:Schema {memgraph_id: $agent + '/' + row.of})
CREATE (base)-[:EXPECTS]->(expectation)-[:OF]->(member)
WITH expectation, row
MATCH (context:Schema {memgraph_id: $agent + '/' + row.opens})
CREATE (expectation)-[:OPENS]->(context)
