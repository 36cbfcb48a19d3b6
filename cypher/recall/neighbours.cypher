// Other occasions of the same goal, whose details can be mixed up with an episode's own.
//
// For each root in $roots, they are the three before it and the three after it on its own day, among
// its twelve nearest episodes on either side. For each [day, goal] in $others, it is that day's last.
// Gives: a row for each tree, and in `near` the roots that it stands beside, with how far on it is.
CALL () {
  UNWIND $roots AS id
  MATCH (own) WHERE elementId(own) = id
  CALL (own) {
    MATCH (own)-[:NEXT*1..12]->(other) WHERE other.path = own.path
    WITH other ORDER BY other.position LIMIT 3
    WITH collect(other) AS others
    UNWIND range(1, size(others)) AS lag
    RETURN others[lag - 1] AS root, lag

    UNION ALL

    MATCH (own)<-[:NEXT*1..12]-(other) WHERE other.path = own.path
    WITH other ORDER BY other.position DESC LIMIT 3
    WITH collect(other) AS others
    UNWIND range(1, size(others)) AS lag
    RETURN others[lag - 1] AS root, -lag AS lag
  }
  RETURN root, [id, lag] AS near

  UNION ALL

  UNWIND $others AS wanted
  WITH wanted[0] AS day, collect(wanted[1]) AS goals
  MATCH (:Chronobag {memgraph_id: $agent + '/0/' + day})-[:CONTAINS]->(other:Episode)
  WHERE other.path IN goals
  WITH day, other ORDER BY other.position DESC
  WITH day, other.path AS goal, head(collect(other)) AS root
  RETURN root, null AS near
}
WITH root, collect(near) AS near, null AS only_paths
INCLUDE parts/read_tree
RETURN tree, near
