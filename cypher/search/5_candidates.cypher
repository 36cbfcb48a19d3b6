// Go along the route, the latest day first. A day stands for the chronobags that end on it. Within
// it, the most detailed level comes first, and then the later episode.
//
// Each day also gives one empty row. So Neo4j sees a day end without reading on to the next match,
// and can stop as soon as it has enough.
//
// Gives: rows of day, place (its order in the day), bag, episode and gist.
CALL (object, route) {
  UNWIND CASE route WHEN 'all days' THEN range($last_bag, $since, -1)
                    WHEN 'recent days' THEN range($last_bag, $last_bag - 14, -1) END AS day
  RETURN day, null AS holders

  UNION ALL

  WITH object WHERE route = 'slots'
  MATCH (object)<-[slot:SLOT]-()<-[:HAS_CHILD*0..]-(holder:Episode)
  WHERE slot.support >= $majority * size(holder.members) - 1e-9
  // A merged episode can give the object back to a finer one that has lost it.
  WITH DISTINCT holder
  UNWIND [holder] + [(holder)<-[:PART_OF]-(finer)
    WHERE finer.has_lost OR $is_graded AND size(holder.members) > size(finer.members) | finer] AS episode
  MATCH (bag)-[:CONTAINS]->(episode)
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
    MATCH (bag)-[:CONTAINS]->(episode:Episode)
    RETURN bag, episode

    UNION ALL

    UNWIND holders AS episode
    MATCH (bag)-[:CONTAINS]->(episode)
    RETURN bag, episode
  }
  WITH bag, episode WHERE goals IS NULL OR episode.path IN goals

  // Its gist is the merged episodes that it is a member of. They can add something only if it
  // has lost a detail, or if their other members make one stronger.
  WITH bag, episode, CASE WHEN $is_graded OR episode.has_lost
    THEN [(episode)-[:PART_OF]->(merged)
      WHERE episode.has_lost OR size(merged.members) > size(episode.members) | merged] ELSE [] END AS gist

  // A root of the past lists its tree's objects and contexts, which spares most trees a walk.
  WHERE all(name IN names WHERE name.object IS NULL OR episode.objects IS NULL
    OR any(tree IN [episode] + gist WHERE name.object IN tree.objects
      OR any(key IN name.contexts WHERE key = 0 OR key IN tree.contexts)))
  WITH bag, episode, gist ORDER BY bag.level, episode.position DESC, episode.path
  RETURN [null] + collect([bag, episode, gist]) AS candidates
}
UNWIND range(0, size(candidates) - 1) AS place
WITH names, day, place, candidates[place][0] AS bag, candidates[place][1] AS episode,
     candidates[place][2] AS gist
ORDER BY day DESC, place
WHERE episode IS NOT NULL
