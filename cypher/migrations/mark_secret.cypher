// Mark as secret what is stored of some of a day's lines, on every level. $paths has the paths of the
// secret nodes for each member, and $lines the numbers of the secret lines.
UNWIND range(0, 3) AS level
UNWIND range($day, CASE level WHEN 0 THEN $day ELSE $day + $reach - 1 END) AS last_day
MATCH (bag:Chronobag {memgraph_id: $agent + '/' + level + '/' + last_day})
CALL (bag) {
  MATCH (bag)-[:KEEPS]->(text:Verbatim)
  WHERE text.number / $texts_a_line IN $lines
  SET text.secret = true
}
MATCH (bag)-[:CONTAINS]->(episode:Episode)
UNWIND episode.members AS member
WITH episode, $paths[member] AS paths WHERE size(paths) > 0
MATCH (episode)-[:HAS_CHILD*0..]->(node)
WHERE node.path IN paths
SET node.secret = true
