// Whether some trees store the cue's object on a trace that has its action, or can be given it.
//
// Given: trees, names and pair.
EXISTS {
  UNWIND CASE WHEN pair IS NOT NULL THEN trees END AS root
  WITH root, names[pair.act] AS act, $majority * root.support - 1e-9 AS majority
  INCLUDE parts/common_nodes
  WITH node AS holder, act WHERE $object IN [(node)-[slot:SLOT]->() WHERE slot.support >= majority | slot.object]
  WITH holder, act
  WHERE EXISTS { (holder)<-[:HAS_CHILD*0..]-(node WHERE node.name = act.action) }
     OR EXISTS {
       (holder)-[:HAS_CHILD*0..]->(node)
       WHERE node.name = act.action OR node.context IN act.contexts
     }
  RETURN holder
}
