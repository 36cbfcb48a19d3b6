// Go along the route, the latest day first. A day stands for the chronobags that end on it. Within
// it, the most detailed level comes first, and then the later episode.
//
// Each day also gives one empty row. So Neo4j sees a day end without reading on to the next match,
// and can stop as soon as it has enough.
//
// Gives: rows of day, place (its order in the day), bag and episode.
CALL (object, route) {
  UNWIND CASE route WHEN 'all days' THEN range($last_bag, $since, -1)
                    WHEN 'recent days' THEN range($last_bag, $last_bag - 14, -1) END AS day
  RETURN day, null AS holders

  UNION ALL

  WITH object WHERE route = 'slots'
  MATCH (object)<-[:SLOT]-()<-[:HAS_CHILD*0..]-(episode)<-[:CONTAINS]-(bag)
  WHERE $since <= bag.last_day <= $last_bag
  RETURN bag.last_day AS day, collect(DISTINCT episode) AS holders
}
WITH names, goals, day, holders ORDER BY day DESC
CALL (names, goals, day, holders) {
  CALL (day, holders) {
    UNWIND CASE WHEN holders IS NULL THEN [0, 1, 2, 3] END AS level
    MATCH (bag:Chronobag {memgraph_id: $agent + '/' + level + '/' + day})
    // Until its first day can have faded, a merged chronobag has nothing that level 0 lacks.
    WHERE bag.first_day <= $until AND (level = 0 OR bag.first_day <= $last_faded)
    MATCH (bag)-[:CONTAINS]->(episode)
    RETURN bag, episode

    UNION ALL

    UNWIND holders AS episode
    MATCH (bag)-[:CONTAINS]->(episode)
    RETURN bag, episode
  }
  WITH bag, episode WHERE goals IS NULL OR episode.path IN goals

  // A root of the past lists its tree's objects and contexts, which spares most trees a walk.
  WITH bag, episode
  WHERE all(name IN names WHERE name.object IS NULL OR episode.objects IS NULL
    OR name.object IN episode.objects OR any(key IN name.contexts WHERE key = 0 OR key IN episode.contexts))
  WITH bag, episode ORDER BY bag.level, episode.position DESC, episode.path
  RETURN [null] + collect([bag, episode]) AS candidates
}
UNWIND range(0, size(candidates) - 1) AS place
WITH names, day, place, candidates[place][0] AS bag, candidates[place][1] AS episode
ORDER BY day DESC, place
WHERE episode IS NOT NULL
