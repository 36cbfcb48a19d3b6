// Divide all counters of an ageing schema by $rescaling, so that they never overflow. The weight of
// an occasion falls by as much tonight (engine/schema/ageing.py), so no probability changes.
MATCH (agent:Agent {memgraph_id: $agent})
CALL () {
  MATCH (:Schema {memgraph_id: $agent + '/#0'})-[:EXPECTS]->(goal:SchemaEpisodeNode)
  WITH DISTINCT goal
  SET goal.aged_weekdays = [n IN goal.aged_weekdays | n / $rescaling]
}
MATCH (context:Schema)
WHERE context.memgraph_id STARTS WITH $agent + '/#'
SET context += {
  count: context.count / $rescaling,
  counts: [n IN context.counts | n / $rescaling],
  opened: [n IN context.opened | n / $rescaling],
  position_sums: [n IN context.position_sums | n / $rescaling],
  together: [n IN context.together | n / $rescaling]
}
INCLUDE parts/index_context
WITH agent, context WHERE NOT EXISTS { (context)<-[:OUTDATED]-() }
CREATE (agent)-[:OUTDATED]->(context)
