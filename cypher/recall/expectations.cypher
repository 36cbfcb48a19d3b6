// What the schema expects under some contexts and expectations, and a few levels further down.
UNWIND $keys AS key
MATCH (start:Schema {memgraph_id: $agent + '/' + key})
MATCH chain = (start)-[:EXPECTS|OPENS*0..6]->(node)
WHERE all(link IN relationships(chain) WHERE type(link) = 'OPENS'
  OR startNode(link).count >= $min_cases
     AND endNode(link).count > $lowest_threshold * startNode(link).count)
WITH DISTINCT node
WHERE node.slot IS NULL
RETURN collect([
  substring(node.memgraph_id, size($agent) + 1), node.count, node.companions,
  [(node)-[:EXPECTS]->(usual)
    WHERE node.count >= $min_cases AND usual.count > $lowest_threshold * node.count
    | [usual.key, usual.name, usual.ordinal, usual.slot, usual.count, usual.position_sum]]
]) AS nodes
