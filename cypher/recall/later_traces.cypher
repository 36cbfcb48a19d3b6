// The later traces of some episodes ($members), and those that may match a cue by themselves and are
// about the days $since to $until. If one trace of an episode is wanted, so are all of its others.
UNWIND range($since, $until) + $other_days AS day
MATCH (:Chronobag {memgraph_id: $agent + '/0/' + day})<-[:ABOUT]-(trace)
WITH day, trace.about_episode AS member, collect(trace) AS traces
WHERE member IN $members OR $since <= day <= $until AND EXISTS {
  UNWIND traces AS trace
  WITH trace WHERE trace.name = coalesce($goal, trace.name)
  MATCH (trace)-[:HAS_CHILD*0..]->(node)
  WHERE size($names) = 0 OR node.name IN $names OR node.context IN $contexts
     OR EXISTS { (node)-[slot:SLOT]->() WHERE slot.object IN $names }
}
UNWIND traces AS root
WITH root, null AS only_paths
INCLUDE parts/read_tree
RETURN tree ORDER BY root.about DESC, tree.last_day, root.position
