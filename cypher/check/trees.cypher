// What is wrong with an agent's episode trees: parents, time pointers, objects and scores (laws 5
// and 8). The audit says which details must be stored, and how they scored.
MATCH (:Agent {memgraph_id: $agent})-[:HOLDS]->(bag)
CALL (bag) {
  MATCH (bag)-[:CONTAINS|HAS_CHILD*0..]->(parent)-[:CONTAINS|HAS_CHILD]->(node)
  WITH parent, node ORDER BY node.position, node.path
  WITH parent, node:LaterTrace AS is_later, node.cover AS is_cover, collect(node) AS siblings
  UNWIND range(0, size(siblings) - 1) AS i
  WITH parent, siblings[i] AS node, siblings[i + 1..i + 2] AS next
  UNWIND [
    CASE WHEN COUNT { (node)<-[:CONTAINS|HAS_CHILD]-() } > 1
      OR split(node.path, ' > ')[..-1] <> coalesce(split(parent.path, ' > '), [])
      THEN 'is under the wrong parent' END,
    CASE WHEN node:LaterTrace AND [(node)-[:ABOUT]->(day) | day.memgraph_id] <> [$agent + '/0/' + node.about]
      THEN 'is not tied to the day that it is about' END,
    CASE WHEN node.score > parent.score THEN 'scores above its parent' END,
    CASE WHEN [(node)-[:NEXT]->(later) | later] <> next THEN 'has a wrong time pointer' END,
    CASE WHEN EXISTS {
      (node)-[slot:SLOT]->(object) WHERE coalesce(object.memgraph_id <> $agent + '/' + slot.object, true)
    } THEN 'has a slot that points to the wrong object' END
  ] AS problem
  RETURN node.path AS path, problem

  UNION ALL

  // An episode meets those that it was merged into by grouping on its first member.
  CALL (bag) {
    MATCH (bag)-[:MERGED_INTO*1..3]->()-[:CONTAINS]->(merged)
    UNWIND merged.members AS member
    RETURN member, merged, null AS episode
    UNION ALL
    MATCH (bag)-[:CONTAINS]->(episode:Episode)
    RETURN episode.members[0] AS member, null AS merged, episode
  }
  WITH member, collect(merged) AS due, collect(episode) AS episodes
  UNWIND episodes AS episode
  WITH episode, due, [(episode)-[:PART_OF]->(merged) | merged] AS linked
  WHERE any(merged IN due WHERE NOT merged IN linked)
  RETURN episode.path AS path, 'is not linked to the episode that it was merged into' AS problem

  UNION ALL

  MATCH (bag)-[:CONTAINS]->(episode:Episode)
  CALL (episode) {
    MATCH (episode)-[:HAS_CHILD*]->(node)
    RETURN node.name AS action, node.support AS stored, 0 AS linked
    UNION ALL
    MATCH (episode)-[link:HAS_ACTION]->(action)
    RETURN action.name AS action, 0 AS stored, link.support AS linked
  }
  WITH episode, action, max(stored) > max(linked) AS is_unlinked WHERE is_unlinked
  RETURN episode.path AS path, 'is not linked to its action "' + action + '"' AS problem

  UNION ALL

  MATCH (bag)-[:CONTAINS]->(episode)
  MATCH (audit:Audit {memgraph_id: $agent + '/' + episode.audit})
  CALL (episode) {
    MATCH (episode)-[:HAS_CHILD*0..]->(node)
    UNWIND [node] + [(node)-[slot:SLOT]->() | slot] AS detail
    WITH detail ORDER BY detail.number
    RETURN collect([detail.path, detail.score]) AS stored
  }
  WITH stored, audit {.path, .score, .derived, .forgotten} AS audit
  WITH stored, [i IN range(0, size(audit.path) - 1)
    WHERE audit.forgotten[i] = 0 AND NOT coalesce(audit.derived[i], false)
    | [audit.path[i], coalesce(audit.score[i], 0.0)]] AS due
  WHERE stored <> due
  UNWIND [detail IN due WHERE NOT detail IN stored] + [detail IN stored WHERE NOT detail IN due] AS detail
  RETURN DISTINCT detail[0] AS path, 'is not stored or scored as its audit says' AS problem
}
WITH bag, path, problem WHERE problem IS NOT NULL
RETURN '"' + path + '" in the chronobag of ' + bag.name + ' ' + problem AS problem

UNION ALL

MATCH (object:Object)
WHERE object.memgraph_id STARTS WITH $agent + '/' AND NOT EXISTS { (object)<-[:SLOT]-() }
RETURN 'the object "' + object.name + '" is in no slot' AS problem
