// Where a span of days is complete tonight, copy its chronobags' episodes into one chronobag a
// level up (§3.3.1). The episodes of one goal become one average episode. Each of its details
// takes its highest score and feeling, and counts in `support` the members that had it.
MATCH (agent:Agent {memgraph_id: $agent})
UNWIND [1, 2, 3] AS level
WITH agent, level, $merge_spans[level - 1] AS spans
WITH agent, level, spans, reduce(ends = [0], span IN spans | ends + (ends[-1] + span)) AS ends
UNWIND [i IN range(1, size(spans)) WHERE ($day - ends[i]) % ends[-1] = 0 | spans[i - 1]] AS span
WITH agent, level, $day - span + 1 AS first_day
ORDER BY level
CALL (agent, level, first_day) {
  UNWIND range(first_day, $day) AS day
  MATCH (part:Chronobag {memgraph_id: $agent + '/' + (level - 1) + '/' + day})
  WITH collect(CASE WHEN NOT part:Landmark THEN part END) AS parts
  CREATE (agent)-[:HOLDS]->(bag:Chronobag {
    memgraph_id: $agent + '/' + level + '/' + $day, level: level,
    first_day: first_day, last_day: $day,
    name: CASE first_day WHEN $day THEN 'day ' + $day ELSE 'days ' + first_day + '-' + $day END
          + ' (level ' + level + ')'
  })
  CREATE (agent)-[:FADING]->(bag)
  WITH bag, parts
  UNWIND parts AS part
  CREATE (part)-[:MERGED_INTO]->(bag)
  WITH bag, part
  MATCH (part)-[:CONTAINS]->(episode)
  WITH bag, episode ORDER BY part.last_day, episode.position
  WITH bag, episode.name AS goal, collect(episode) AS episodes

  // One copy of each node, by its path.
  CALL (episodes) {
    UNWIND episodes AS episode
    MATCH (episode)-[:HAS_CHILD*0..]->(node)
    WITH node.path AS path, collect(node) AS twins, {
      support: sum(node.support), score: max(node.score),
      position: toFloat(sum(node.position * node.support)) / sum(node.support), width: max(node.width),
      salience: max(node.salience), object_salience: max(node.object_salience),
      cut_short: max(node.cut_short)
    } AS average, max([coalesce(node.intensity, 0), node.emotion, node.towards]) AS feeling
    WITH twins, twins[0] AS twin,
         average {.*, intensity: nullIf(feeling[0], 0), emotion: feeling[1], towards: feeling[2]} AS average
    WITH twins, average, twin, [(twin)<-[:HAS_CHILD]-(parent) | parent.path][0] AS above
    CREATE (copy:EpisodeNode)
    SET copy = twin {.name, .ordinal, .path, .context}, copy += average
    WITH twins, copy, above
    CALL (twins, copy) {
      UNWIND twins AS node
      MATCH (node)-[slot:SLOT]->(object)
      WITH object, slot {.name, .object, .path} AS place, {
        support: sum(slot.support), score: max(slot.score),
        salience: max(slot.salience), object_salience: max(slot.object_salience)
      } AS average
      CREATE (copy)-[slot:SLOT]->(object)
      SET slot = place, slot += average
    }

    // Each copy meets its parent at the parent's path. The root meets nobody.
    WITH copy, above
    UNWIND [{path: copy.path, parent: copy}, {path: above, child: copy}] AS tie
    WITH tie.path AS path, collect(tie.parent)[0] AS parent, collect(tie.child) AS children
    FOREACH (child IN CASE WHEN parent IS NOT NULL THEN children END |
      CREATE (parent)-[:HAS_CHILD]->(child))
    RETURN collect(CASE WHEN parent IS NULL THEN children[0] END)[0] AS root
  }
  CREATE (bag)-[:CONTAINS]->(root)
  SET root:Episode, root.open = false, root.audit = level + '/' + episodes[0].members[0],
      root.members = reduce(list = [], episode IN episodes | list + episode.members),
      root.member_days = reduce(list = [], episode IN episodes | list + episode.member_days),
      root.outcomes = reduce(list = [], episode IN episodes | list + episode.outcomes)

  // The average episode has an audit of its own.
  WITH root, episodes
  CALL (agent, level, first_day, root) {
    MATCH (root)-[:HAS_CHILD*0..]->(node)
    UNWIND [null] + [(node)-[slot:SLOT]->() | slot] AS slot // Null stands for the node.
    WITH node, slot, coalesce(slot, node) AS detail ORDER BY detail.path
    WITH collect(detail) AS details,
         collect({node: CASE WHEN slot IS NULL THEN node END, slot: slot}) AS rows
    CREATE (agent)-[:AUDITED]->(:Audit {
      memgraph_id: $agent + '/' + root.audit, name: root.name, level: level,
      first_day: first_day, last_day: $day, members: root.members,
      path: [detail IN details | detail.path], score: [detail IN details | detail.score],
      support: [detail IN details | detail.support],
      forgotten: [detail IN details | 0]
    })
    WITH rows
    UNWIND range(0, size(rows) - 1) AS number
    WITH rows[number].node AS node, rows[number].slot AS slot, number
    SET node.number = number, slot.number = number
  }
  RETURN sum(size(episodes)) AS copied
}
RETURN sum(copied) AS merged
