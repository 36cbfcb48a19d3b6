// Give the episodes of some chronobags what the night writes for the gist: a link to each merged
// episode that they are in, and a mark on each node that has lost something. The marks come from
// the audit, so a pruned episode gets none, and what it has lost so far stays lost.
UNWIND $bags AS key
MATCH (bag:Chronobag {memgraph_id: key})
CALL (bag) {
  CALL (bag) {
    MATCH (bag)-[:CONTAINS]->(episode:Episode)
    RETURN episode.members[0] AS member, episode, null AS merged

    UNION ALL

    MATCH (bag)-[:MERGED_INTO*1..3]->()-[:CONTAINS]->(merged:Episode)
    UNWIND merged.members AS member
    RETURN member, null AS episode, merged
  }
  WITH member, collect(episode) AS episodes, collect(merged) AS wholes
  UNWIND episodes AS episode
  UNWIND wholes AS merged
  MERGE (episode)-[:PART_OF]->(merged)
}
MATCH (bag)-[:CONTAINS]->(episode:Episode)
MATCH (audit:Audit {memgraph_id: $agent + '/' + episode.audit})
WITH episode, audit.path AS paths, audit.forgotten AS forgotten
WITH episode, [i IN range(0, size(paths) - 1) WHERE forgotten[i] > 0 | paths[i]] AS lost
WHERE size(lost) > 0
SET episode.has_lost = true
WITH episode, lost
MATCH (episode)-[:HAS_CHILD*0..]->(node)
SET node.lost_slot = nullIf(any(path IN lost WHERE path STARTS WITH node.path + ' @'), false),
    node.lost_step = nullIf(any(path IN lost WHERE NOT path CONTAINS ' @'
      AND split(path, ' > ')[..-1] = split(node.path, ' > ')), false)
