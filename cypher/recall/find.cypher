// The stored episodes that may match a cue (§3.3.2), the latest first. Each lead is one name of
// the cue. An episode may match if it stores that name, or a node under which recall supplies it.
CALL () {
  UNWIND $leads AS key
  OPTIONAL MATCH (named:Schema {memgraph_id: $agent + '/' + key})
  CALL (named) {
    MATCH (named)<-[:OF|EXPECTS|OPENS*0..]-(above)
    WITH DISTINCT above
    WHERE above.weekdays IS NOT NULL
    RETURN collect(above.name) AS goals
  }
  CALL (named) {
    MATCH chain = (named)<-[:OF|EXPECTS|OPENS*0..]-(above)
    WHERE all(link IN relationships(chain) WHERE type(link) <> 'EXPECTS'
      OR startNode(link).count >= $min_cases
         AND endNode(link).count > $lowest_threshold * startNode(link).count)
    WITH DISTINCT above
    RETURN collect(above.key) AS places, count(above.ordinal) > 0 AS is_under_node
  }
  RETURN collect(CASE WHEN named IS NULL THEN key END) AS unknown,
         collect(goals) AS goal_lists, collect(places) AS place_lists,
         collect(CASE WHEN NOT is_under_node THEN named.name END)[0] AS never_supplied
}
WITH unknown, place_lists, never_supplied,
     [goal IN goal_lists[0] WHERE all(goals IN goal_lists WHERE goal IN goals)] AS goals

// Walk back through the days. A rare object that is never supplied leads straight to its own.
CALL (goals, never_supplied) {
  OPTIONAL MATCH (object:Object {memgraph_id: $agent + '/' + never_supplied})
  WITH object, never_supplied IS NOT NULL AND COUNT { (object)<-[:SLOT]-() } <= 32 AS is_rare
  CALL (object, is_rare) {
    WITH object WHERE is_rare
    MATCH (object)<-[:SLOT]-()<-[:HAS_CHILD*0..]-()<-[:CONTAINS]-(bag)
    WITH DISTINCT bag.last_day AS day ORDER BY day DESC
    RETURN collect(day) AS own_days
  }
  RETURN CASE WHEN size(goals) = 0 THEN [] WHEN is_rare THEN own_days END AS few_days
}
CALL (few_days, goals, place_lists) {
  UNWIND coalesce(few_days, range($last_bag, $since, -1)) AS day
  UNWIND [0, 1, 2, 3] AS level
  MATCH (bag:Chronobag {memgraph_id: $agent + '/' + level + '/' + day})
  WHERE bag.first_day <= $until
  CALL (bag, goals) {
    MATCH (bag)-[:CONTAINS]->(episode)
    WHERE goals IS NULL OR episode.name IN goals
    RETURN episode ORDER BY episode.position DESC, episode.name
  }
  WITH bag, episode
  WHERE all(places IN place_lists WHERE EXISTS {
    MATCH (episode)-[:HAS_CHILD*0..]->(node)
    WHERE node.expectation IN places
       OR EXISTS { (node)-[slot:SLOT]->() WHERE slot.expectation IN places }
  })

  // A merged episode answers only for members that no more detailed level still has.
  CALL (bag, episode) {
    MATCH (bag)<-[:MERGED_INTO*1..3]-()-[:CONTAINS]->(finer)
    WHERE finer.name = episode.name
    UNWIND finer.members AS member
    RETURN collect(member) AS held
  }
  WITH bag, episode, [i IN range(0, size(episode.members) - 1)
    WHERE $since <= episode.member_days[i] <= $until AND NOT episode.members[i] IN held
    | episode.members[i]] AS answers_for
  WHERE size(answers_for) > 0
  WITH bag, episode, answers_for SKIP $skip LIMIT $limit

  CALL (episode) {
    MATCH (episode)-[:HAS_CHILD*0..]->(node)
    RETURN collect(node {
      .path, .name, .ordinal, .position, .support, .score, .width, .cut_short,
      slots: [(node)-[slot:SLOT]->() | slot {.name, .object, .support, .score}],
      omitted: [(node)-[:OMITTED]->(usual) | usual.key]
    }) AS nodes
  }
  RETURN collect(bag {
    .level, .first_day, .last_day, answers_for, nodes,
    outcomes: episode.outcomes, audit: episode.audit
  }) AS episodes
}
RETURN unknown, episodes
