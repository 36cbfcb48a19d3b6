// An agent's nodes that have a key. All others belong to one of these (`parts/owned`), and `size`
// is about how many. $parts has 'log', 'memory' or both, and the log is taken from day $since on.
//
// The order leaves few links to later nodes. The log's days come last, because once a query has read
// one long list, Neo4j takes as long again for every text or list that it reads afterwards.
CALL () {
  MATCH (node:Agent {memgraph_id: $agent}) RETURN node, 0 AS rank
  UNION ALL
  CALL () {
    MATCH (node:Wording) WHERE node.memgraph_id STARTS WITH $agent + '/' RETURN node, 1 AS rank
    UNION ALL
    MATCH (node:Receipt) WHERE node.memgraph_id STARTS WITH $agent + '/' RETURN node, 2 AS rank
    UNION ALL
    MATCH (node:LogDay) WHERE node.memgraph_id STARTS WITH $agent + '/' RETURN node, 8 AS rank
  }
  WITH * WHERE 'log' IN $parts AND (rank = 1 OR coalesce(node.day, $since) >= $since)
  RETURN node, rank
  UNION ALL
  UNWIND CASE WHEN 'memory' IN $parts THEN $agent + '/' END AS prefix
  CALL (prefix) {
    MATCH (node:Schema) WHERE node.memgraph_id STARTS WITH prefix RETURN node, 4 AS rank
    UNION ALL
    MATCH (node:Topic) WHERE node.memgraph_id STARTS WITH prefix RETURN node, 4 AS rank
    UNION ALL
    MATCH (node:Audit) WHERE node.memgraph_id STARTS WITH prefix RETURN node, 5 AS rank
    UNION ALL
    MATCH (node:Object) WHERE node.memgraph_id STARTS WITH prefix RETURN node, 6 AS rank
    UNION ALL
    MATCH (node:Chronobag) WHERE node.memgraph_id STARTS WITH prefix RETURN node, 7 AS rank
  }
  RETURN node, rank
}
WITH elementId(node) AS id, CASE rank
  WHEN 8 THEN node.actions
  WHEN 5 THEN 4
  WHEN 7 THEN coalesce(node.size, 0) + coalesce(node.texts, 0)
  ELSE 0 END + 1 AS size
ORDER BY rank, node.memgraph_id
RETURN collect([id, size]) AS nodes
