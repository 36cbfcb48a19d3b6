// The stored episodes that may match a cue (§3.3.2), the latest first. A lead is an action or an
// object of the cue. An episode may match if it stores the lead, or a node under which recall
// can supply it.
//
// This query locks the agent itself, and gives no row if the memory is not in the state that the
// caller takes it to be in.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.lock = true
REMOVE agent.lock
WITH agent
OPTIONAL MATCH (today:LogDay {memgraph_id: $agent + '/' + agent.present})
WITH agent, today
WHERE [agent.present, agent.counted, agent.schema_stamp, agent.has_wordings IS NOT NULL] = $state
  AND agent.counted = coalesce(today.actions, 0)

// For each lead, the contexts from which a chain of likely steps supplies it.
CALL () {
  UNWIND $leads AS key
  OPTIONAL MATCH (named:Schema {memgraph_id: $agent + '/' + key})
  CALL (named) {
    MATCH (named)<-[:OF*0..1]-()<-[link:EXPECTS]-(context)
    WITH context, context.counts[link.entry] AS count, link.base AS base
    WITH context, count, base, CASE base WHEN -1 THEN context.count ELSE context.counts[base] END AS cases
    WHERE count > $lowest_threshold * cases AND (base = -1 OR cases >= $min_cases)
    MATCH chain = (context)<-[:OPENS*0..]-(above)
    WHERE all(link IN relationships(chain) WHERE link.entry IS NULL OR NOT startNode(link):SchemaBag
      AND startNode(link).counts[link.entry] > $lowest_threshold * startNode(link).count)
    RETURN collect(DISTINCT above.key) AS contexts
  }
  WITH key, {
    named: named, contexts: contexts, action: CASE WHEN named:SchemaEpisodeNode THEN named.name END,
    object: CASE WHEN named:SchemaObject THEN named.name END
  } AS lead
  RETURN collect(CASE WHEN lead.named IS NULL THEN key END) AS unknown, collect(lead) AS leads,
         collect(CASE WHEN size(lead.contexts) = 0 THEN lead.object END)[0] AS never_supplied
}

// The top-level goals under which every lead has a place. An object that is never supplied
// narrows the search better, through its own slots.
CALL (leads, never_supplied) {
  UNWIND CASE WHEN never_supplied IS NULL THEN leads END AS lead
  WITH lead.named AS named
  MATCH (named)<-[:OF|EXPECTS|OPENS*0..]-(above)
  WITH DISTINCT named, above
  MATCH (above)<-[link:EXPECTS|OPENS]-(:SchemaBag)
  WITH named, collect(split(link.name, ' @')[0]) AS goals
  RETURN collect(goals) AS goal_lists
}
OPTIONAL MATCH (goal:Schema {memgraph_id: $agent + '/' + $goal})
OPTIONAL MATCH (object:Object {memgraph_id: $agent + '/' + never_supplied})
WITH unknown, leads, never_supplied, object, goal.weekdays IS NOT NULL AS is_goal,
     [name IN CASE WHEN $goal IS NULL THEN goal_lists[0] WHEN goal IS NULL THEN [] ELSE [$goal] END
       WHERE all(goals IN goal_lists WHERE name IN goals)] AS goals
WITH *, CASE WHEN size(unknown) > 0 OR size(goals) = 0 THEN $last_bag + 1
             WHEN never_supplied IS NULL OR $last_bag - $since < 14 THEN $since
             WHEN COUNT { (object)<-[:SLOT]-() } <= 32 THEN $last_bag + 1
             ELSE $last_bag - 14 END AS walk_until

CALL (leads, goals, object, walk_until) {
  // Walk back through the days. Then follow that object's slots, which is slower if it has many.
  CALL (leads, goals, object, walk_until) {
    UNWIND range($last_bag, walk_until, -1) AS day
    UNWIND [0, 1, 2, 3] AS level
    MATCH (bag:Chronobag {memgraph_id: $agent + '/' + level + '/' + day})
    WHERE bag.first_day <= $until AND (level = 0 OR bag.first_day <= $last_faded)
    CALL (bag, goals, leads) {
      MATCH (bag)-[:CONTAINS]->(episode)
      WHERE goals IS NULL OR episode.path IN goals
      WITH episode
      WHERE all(lead IN leads WHERE lead.object IS NULL OR episode.objects IS NULL
        OR lead.object IN episode.objects OR any(key IN lead.contexts WHERE key = 0 OR key IN episode.contexts))
      RETURN episode ORDER BY episode.position DESC, episode.path
    }
    RETURN bag, episode

    UNION ALL

    WITH object WHERE walk_until > $since
    MATCH (object)<-[:SLOT]-()<-[:HAS_CHILD*0..]-(episode)<-[:CONTAINS]-(bag)
    WITH DISTINCT bag, episode
    WHERE $since <= bag.last_day < walk_until AND (goals IS NULL OR episode.path IN goals)
    RETURN bag, episode ORDER BY bag.last_day DESC, bag.level, episode.position DESC, episode.path
  }

  // Where the object cannot be supplied, it must be stored, and on the action's trace.
  WITH bag, episode
  WHERE CASE WHEN leads[0].object = $object AND leads[1].action IS NOT NULL
    AND none(key IN leads[0].contexts WHERE key = 0 OR key IN episode.contexts) THEN EXISTS {
    MATCH (episode)-[:HAS_CHILD*0..]->(holder)
    WITH holder WHERE $object IN [(holder)-[slot:SLOT]->() | slot.object]
    WITH holder
    WHERE EXISTS { (holder)<-[:HAS_CHILD*0..]-(node WHERE node.name = leads[1].action) }
       OR EXISTS {
         (holder)-[:HAS_CHILD*0..]->(node)
         WHERE node.name = leads[1].action OR node.context IN leads[1].contexts
       }
  } ELSE all(lead IN leads WHERE 0 IN lead.contexts OR EXISTS {
    MATCH (episode)-[:HAS_CHILD*0..]->(node)
    WHERE node.name = lead.action OR node.context IN lead.contexts
       OR lead.object IS NOT NULL AND EXISTS { (node)-[slot:SLOT]->() WHERE slot.object = lead.object }
  }) END

  // A merged episode answers only for members that no more detailed level still has.
  CALL (bag, episode) {
    MATCH (bag)<-[:MERGED_INTO*1..3]-(part)
    WITH part WHERE part.last_day >= $since AND part.first_day <= $until
    MATCH (part)-[:CONTAINS]->(finer)
    WHERE finer.name = episode.name
    UNWIND finer.members AS member
    RETURN collect(member) AS held
  }
  WITH bag, episode, held, episode.members AS members, episode.member_days AS days
  WITH bag, episode, [i IN range(0, size(members) - 1)
    WHERE $since <= days[i] <= $until AND NOT members[i] IN held | members[i]] AS answers_for
  WHERE size(answers_for) > 0
  WITH bag, episode, answers_for SKIP $skip LIMIT $limit

  CALL (episode) {
    MATCH (episode)-[:HAS_CHILD*0..]->(node)
    RETURN collect(node {
      .path, .name, .ordinal, .position, .support, .score, .width, .cut_short,
      .wording, .emotion, .intensity, .towards,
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
