// What the memory still holds of some past days, for the later traces that are about them: each
// episode with the paths of its details, the most detailed level first.
UNWIND $days AS day
UNWIND range(0, 3) AS level
UNWIND range(day, CASE level WHEN 0 THEN day ELSE day + $longest_span - 1 END) AS last_day
MATCH (bag:Chronobag {memgraph_id: $agent + '/' + level + '/' + last_day})-[:CONTAINS]->(episode:Episode)
WHERE day IN episode.member_days
CALL (episode) {
  MATCH (episode)-[:HAS_CHILD*0..]->(node)
  UNWIND [node.path] + [(node)-[slot:SLOT]->() | slot.path] AS path
  RETURN collect(path) AS paths
}
RETURN day, episode.members AS members, episode.path AS root, paths
ORDER BY day, level, episode.position, root
