// Go along the route, the latest day first. A day stands for the chronobags that end on it. Within
// it, the most detailed level comes first, and then the later episode.
//
// Neo4j counts a list anew for each row that it sorts, so no sort may hold all episodes of a busy
// day. They are put into portions of 64 positions, which are sorted first, and then one by one.
// Each day also gives one empty portion. So Neo4j sees a day end without reading on to the next
// match, and can stop as soon as it has enough.
//
// Gives: sorted rows of day, portion and place, with bag, episode, gist and of_gist.
CALL (object, action, route) {
  UNWIND CASE route WHEN 'all days' THEN range($last_bag, $since, -1)
                    WHEN 'recent days' THEN range($last_bag, $last_bag - 14, -1) END AS day
  RETURN day, null AS holders

  UNION ALL

  CALL (object, action, route) {
    WITH object WHERE route = 'slots'
    MATCH (object)<-[slot:SLOT]-()<-[:HAS_CHILD*0..]-(holder:Episode)
    RETURN holder, slot.support AS support

    UNION ALL

    WITH action WHERE route = 'links'
    MATCH (action)<-[link:HAS_ACTION]-(holder)
    RETURN holder, link.support AS support
  }
  WITH holder WHERE support >= $majority * holder.support - 1e-9
  // A merged episode can give the name back to a finer one that has lost it.
  WITH DISTINCT holder
  UNWIND [holder] + [(holder)<-[:PART_OF]-(finer)
    WHERE finer.has_lost OR holder.support > finer.support | finer] AS episode
  MATCH (bag)-[:CONTAINS]->(episode)
  WHERE $since <= bag.last_day <= $last_bag
  WITH bag.last_day AS day, toInteger(episode.position / 64) AS part, collect(DISTINCT episode) AS holders
  RETURN day, holders
}
WITH day, holders ORDER BY day DESC
CALL (names, pair, goals, day, holders) {
  RETURN null AS portion, [null] AS candidates

  UNION ALL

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
  // has lost a detail, or if their other members make one stronger. A root's support is the number
  // of its members.
  WITH [(episode)-[:PART_OF]->(merged)
    WHERE $gist AND (episode.has_lost OR merged.support > episode.support) | merged] AS trees,
    collect([bag, episode]) AS sharers

  // A gist is as large as all of its members, so it is searched once for all that share it.
  WITH trees AS gist, sharers, {
    lacks: [i IN range(0, size(names) - 1) WHERE NOT 0 IN names[i].contexts
      AND (size(trees) = 0 OR NOT (INCLUDE search/has_name))],
    has_pair: size(trees) > 0 AND (INCLUDE search/has_pair),
    may_supply_object: (INCLUDE search/may_supply_object)
  } AS of_gist
  UNWIND sharers AS one
  WITH one[0] AS bag, one[1] AS episode, gist, of_gist

  // A root of the past lists its tree's objects and contexts, which spares most trees a walk.
  WHERE all(i IN of_gist.lacks WHERE names[i].object IS NULL OR episode.objects IS NULL
    OR names[i].object IN episode.objects
    OR size(names[i].contexts) > 0 AND any(key IN episode.contexts WHERE key IN names[i].contexts))
  RETURN [bag.level, -toInteger(episode.position / 64)] AS portion,
         collect([bag, episode, gist, of_gist]) AS candidates
}
WITH day, portion, candidates ORDER BY day DESC, portion
UNWIND candidates AS one
WITH day, portion, one[0] AS bag, one[1] AS episode, one[2] AS gist, one[3] AS of_gist
WITH day, portion, [-episode.position, episode.path] AS place, bag, episode, gist, of_gist
ORDER BY day DESC, portion, place
WHERE episode IS NOT NULL
