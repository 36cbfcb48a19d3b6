// The stored episodes that may match a cue (§3.3.2), the latest first. A lead is an action or an
// object of the cue. An episode may match if it stores the lead, or a node under which recall
// can supply it.
CALL () {
  UNWIND $leads AS key
  OPTIONAL MATCH (named:Schema {memgraph_id: $agent + '/' + key})
  CALL (named) {
    MATCH (named)<-[:OF*0..1]-()<-[link:EXPECTS]-(context)
    RETURN collect(link) AS links
  }

  // The top-level goals under which it has a place.
  CALL (named) {
    MATCH (named)<-[:OF|EXPECTS|OPENS*0..]-(above)
    WITH DISTINCT above
    MATCH (above)<-[link:EXPECTS|OPENS]-(:SchemaBag)
    RETURN collect(split(link.name, ' @')[0]) AS goals
  }

  // The contexts from which a chain of likely steps leads to it.
  CALL (links) {
    UNWIND links AS link
    WITH link, startNode(link) AS context
    WITH link, context, context.counts AS counts
    WITH DISTINCT CASE
      WHEN link.base < 0 THEN CASE WHEN counts[link.entry] > $lowest_threshold * context.count THEN context END
      WHEN counts[link.base] >= $min_cases AND counts[link.entry] > $lowest_threshold * counts[link.base] THEN context
    END AS context
    MATCH chain = (context)<-[:OPENS*0..]-(above)
    WHERE all(link IN relationships(chain) WHERE link.entry IS NULL OR NOT startNode(link):SchemaBag
      AND startNode(link).counts[link.entry] > $lowest_threshold * startNode(link).count)
    RETURN collect(DISTINCT above.key) AS contexts
  }
  WITH key, named, goals, {
    action: CASE WHEN named:SchemaEpisodeNode THEN named.name END,
    object: CASE WHEN named:SchemaObject THEN named.name END, contexts: contexts
  } AS lead
  RETURN collect(CASE WHEN named IS NULL THEN key END) AS unknown, collect(lead) AS leads,
         collect(goals) AS goal_lists,
         collect(CASE WHEN size(lead.contexts) = 0 THEN lead.object END)[0] AS never_supplied
}
OPTIONAL MATCH (goal:Schema {memgraph_id: $agent + '/' + $goal_key})
WITH unknown, leads, never_supplied, goal.weekdays IS NOT NULL AS is_goal,
     [goal IN CASE WHEN $goal_key IS NULL THEN goal_lists[0] WHEN goal IS NULL THEN [] ELSE [$goal_key] END
       WHERE all(goals IN goal_lists WHERE goal IN goals)] AS goals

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
CALL (few_days, goals, leads) {
  UNWIND coalesce(few_days, range($last_bag, $since, -1)) AS day
  UNWIND [0, 1, 2, 3] AS level
  MATCH (bag:Chronobag {memgraph_id: $agent + '/' + level + '/' + day})
  WHERE bag.first_day <= $until
  CALL (bag, goals) {
    MATCH (bag)-[:CONTAINS]->(episode)
    WHERE goals IS NULL OR episode.path IN goals
    RETURN episode ORDER BY episode.position DESC, episode.name
  }
  WITH bag, episode
  WHERE all(lead IN leads WHERE 0 IN lead.contexts OR EXISTS {
    MATCH (episode)-[:HAS_CHILD*0..]->(node)
    WHERE node.name = lead.action OR node.context IN lead.contexts
       OR EXISTS { (node)-[slot:SLOT]->() WHERE slot.object = lead.object }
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
      omitted: [(node)-[note:OMITTED]->() | note.name]
    }) AS nodes
  }
  RETURN collect(bag {
    .level, .first_day, .last_day, answers_for, nodes,
    outcomes: episode.outcomes, audit: episode.audit
  }) AS episodes
}
RETURN unknown, is_goal, episodes
