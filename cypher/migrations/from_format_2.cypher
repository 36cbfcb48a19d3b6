// Bring one agent of format 2 to format 3. It can be run again, and changes no answer.
MATCH (agent:Agent {memgraph_id: $agent})

// A root listed the objects and contexts that it was born with. Now it lists those that it holds.
CALL (agent) {
  MATCH (agent)-[:HOLDS]->()-[:CONTAINS]->(episode)
  WHERE episode.objects IS NOT NULL
  MATCH (episode)-[:HAS_CHILD*0..]->(node)
  UNWIND [null] + [(node)-[slot:SLOT]->() | slot] AS slot // Null stands for the node.
  WITH episode, node, slot ORDER BY coalesce(slot.rank, node.rank)
  WITH episode, collect(DISTINCT slot.object) AS objects,
       collect(CASE WHEN slot IS NULL THEN node.context END) AS contexts
  WHERE episode.objects <> objects OR episode.contexts <> contexts
  SET episode += {objects: objects, contexts: contexts}
}

// A receipt gets a day, after which it can be pruned. The log's last day is never too early.
CALL (agent) {
  MATCH (receipt:Receipt)
  WHERE receipt.memgraph_id STARTS WITH $agent + '/' AND receipt.day IS NULL
  SET receipt.day = agent.last_day
}

// Contexts get their `likely` lists, and their links are left for `day/describe_links`.
MATCH (context:Schema)
WHERE context.memgraph_id STARTS WITH $agent + '/#'
INCLUDE parts/index_context
MERGE (agent)-[:OUTDATED]->(context)
