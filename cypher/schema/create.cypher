// Create the schema's nodes and links for what the agent has met for the first time (§3.2.3).
CALL () {
  UNWIND [row IN $nodes WHERE row.slot IS NULL] AS row
  CREATE (:Schema:SchemaEpisodeNode {memgraph_id: $agent + '/' + row.key, name: row.name, since: $day})
}
CALL () {
  UNWIND [row IN $nodes WHERE row.slot IS NOT NULL] AS row
  MATCH (node:Schema {memgraph_id: $agent + '/' + row.node_key})
  MERGE (slot:Schema {memgraph_id: $agent + '/' + row.slot_key})
  ON CREATE SET slot:SchemaSlot, slot.name = row.slot
  FOREACH (_ IN CASE WHEN NOT EXISTS { (slot)<-[:HAS_SLOT]-() } THEN [1] END |
    MERGE (node)-[:HAS_SLOT]->(slot))
  MERGE (object:Schema {memgraph_id: $agent + '/' + row.object_key})
  ON CREATE SET object:SchemaObject, object.name = row.object
  CREATE (slot)-[:HAS_CONTENT]->(:Schema:SlotContent {
    memgraph_id: $agent + '/' + row.key, name: row.name, slot: row.slot, object: row.object, since: $day
  })-[:OF]->(object)
}
CALL () {
  UNWIND $contexts AS row
  CREATE (context:Schema:Context {memgraph_id: $agent + '/#' + row.key, key: row.key, name: row.name})
  WITH context, row WHERE row.in <> row.key
  MATCH (outermost:Schema {memgraph_id: $agent + '/#' + row.in})
  CREATE (outermost)-[:OPENS {name: 'nested'}]->(context)
}
CALL () {
  UNWIND $entries AS row
  MATCH (context:Schema {memgraph_id: $agent + '/#' + row.context})
  WITH context, row
  MATCH (node:Schema {memgraph_id: $agent + '/' + row.node})
  CREATE (context)-[link:EXPECTS]->(node)
  SET link = row {.entry, .base, .name}
}
UNWIND $openings AS row
MATCH (context:Schema {memgraph_id: $agent + '/#' + row.context})
WITH context, row
MATCH (opened:Schema {memgraph_id: $agent + '/#' + row.opens})
MERGE (context)-[:OPENS {entry: row.entry, name: row.name}]->(opened)
