// Measure the chronobags that were born tonight, for Eq. 2, and rank their details: the highest
// score first, and of equals the shallowest. Scores never change, so neither do ranks.
UNWIND range(0, 3) AS level
MATCH (bag:Chronobag {memgraph_id: $agent + '/' + level + '/' + $day})
CALL (bag) {
  MATCH branch = (bag)-[:CONTAINS]->(episode)-[:HAS_CHILD*0..]->(node)
  UNWIND [node] + [(node)-[detail:SLOT|OMITTED]->() | detail] AS detail
  WITH episode, node, detail, length(branch) + toInteger(detail <> node) AS depth,
       detail.salience >= $salient_threshold OR detail.object_salience >= $salient_threshold AS salient
  ORDER BY detail.score DESC, depth, episode.position, detail.path
  RETURN collect({detail: detail, episode: episode}) AS ranked,
         collect(DISTINCT CASE WHEN salient THEN node END) AS salient_nodes,
         count(CASE WHEN salient AND detail <> node THEN 1 END) AS salient_slots
}

// A salient detail cannot be kept without the nodes above it, so these count too.
CALL (salient_nodes) {
  UNWIND salient_nodes AS node
  MATCH (node)<-[:HAS_CHILD*0..]-(above)
  RETURN count(DISTINCT above) AS nodes
}
SET bag.size = size(ranked), bag.size_at_birth = size(ranked), bag.salient = nodes + salient_slots,
    bag.unlinked = true
WITH ranked
UNWIND range(1, size(ranked)) AS rank
WITH rank, ranked[rank - 1].detail AS detail, ranked[rank - 1].episode AS episode
SET detail.rank = rank

// So that forgetting and recall can pass over an episode without walking it.
WITH episode, max(rank) AS last_rank, collect(DISTINCT detail.object) AS objects,
     collect(detail.context) AS contexts
SET episode += {last_rank: last_rank, objects: objects, contexts: contexts}
