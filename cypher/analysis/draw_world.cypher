// Put a world's AND-OR trees in the graph, in place of those of the same name. Without plans,
// that only removes them.
OPTIONAL MATCH (:World {memgraph_id: $name})-[:HAS_PLAN*0..1]->(old)
DETACH DELETE old
WITH count(*) AS cleared
WHERE size($plans) > 0
CREATE (world:World {memgraph_id: $name, name: $name})
WITH world
CALL (world) {
  UNWIND $plans AS row
  CREATE (world)-[:HAS_PLAN]->(plan {name: row.name})
  SET plan:$(row.label)
  WITH plan ORDER BY row.number
  RETURN collect(plan) AS plans
}
WITH [world] + plans AS nodes
UNWIND $links AS row
WITH row, nodes[row.start] AS start, nodes[row.end] AS end
CREATE (start)-[link:$(row.type)]->(end)
SET link = row.properties
