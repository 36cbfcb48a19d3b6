// The nodes outside a snapshot to which a portion of it has links, where they still exist. Each of
// $ends is like ['Audit', '0/4/1'], ['Hearsay', 'day/number'] or ['LaterTrace', 'day/audit'].
UNWIND $ends AS end
WITH end[0] AS label, collect(end[1]) AS keys
CALL (label, keys) {
  WITH label WHERE label = 'Agent'
  MATCH (node:Agent {memgraph_id: $agent})
  RETURN '' AS key, node
  UNION ALL
  UNWIND CASE label WHEN 'LogDay' THEN keys END AS key
  MATCH (node:LogDay {memgraph_id: $agent + '/' + key})
  RETURN key, node
  UNION ALL
  UNWIND CASE label WHEN 'Audit' THEN keys END AS key
  MATCH (node:Audit {memgraph_id: $agent + '/' + key})
  RETURN key, node
  UNION ALL
  UNWIND CASE label WHEN 'Schema' THEN keys END AS key
  MATCH (node:Schema {memgraph_id: $agent + '/' + key})
  RETURN key, node
  UNION ALL
  UNWIND CASE label WHEN 'LaterTrace' THEN keys END AS key
  WITH DISTINCT split(key, '/')[0] AS day
  MATCH (:Chronobag {memgraph_id: $agent + '/0/' + day})-[:CONTAINS]->(node:LaterTrace)
  RETURN day + '/' + node.audit AS key, node
  UNION ALL
  WITH label WHERE label = 'Hearsay'
  MATCH (:Agent {memgraph_id: $agent})-[:HEARD]->(node:Hearsay)
  WITH toString(node.day) + '/' + node.number AS key, node WHERE key IN keys
  RETURN key, node
}
RETURN label, key, elementId(node) AS id
