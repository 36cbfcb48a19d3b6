// Walk the tree and its gist, and keep it if each name is stored there, or can be supplied under a
// stored node. "Eat" and "lobster" are both common where "ate lobster" is rare. So if the cue is an
// action with an object that cannot be supplied here, that object must be on the action's own trace.
WITH day, place, bag, episode, gist, names, [episode] + gist AS trees,
     head([name IN names WHERE name.object = $object]) AS thing,
     head([name IN names WHERE name.action IS NOT NULL]) AS act
WHERE CASE WHEN size(names) = 2 AND act IS NOT NULL AND thing IS NOT NULL
  AND none(key IN thing.contexts WHERE key = 0 OR any(tree IN trees WHERE key IN tree.contexts)) THEN EXISTS {
  UNWIND trees AS tree
  WITH tree, $majority * size(tree.members) - 1e-9 AS majority
  MATCH (tree)-[:HAS_CHILD*0..]->(holder)
  WITH holder WHERE $object IN [(holder)-[slot:SLOT]->() WHERE slot.support >= majority | slot.object]
  WITH holder
  WHERE EXISTS { (holder)<-[:HAS_CHILD*0..]-(node WHERE node.name = act.action) }
     OR EXISTS {
       (holder)-[:HAS_CHILD*0..]->(node)
       WHERE node.name = act.action OR node.context IN act.contexts
     }
} ELSE all(name IN names WHERE 0 IN name.contexts OR EXISTS {
  UNWIND trees AS tree
  WITH tree, $majority * size(tree.members) - 1e-9 AS majority
  MATCH (tree)-[:HAS_CHILD*0..]->(node)
  WHERE node.support >= majority AND (node.name = name.action OR node.context IN name.contexts
    OR name.object IS NOT NULL AND EXISTS {
      (node)-[slot:SLOT]->() WHERE slot.object = name.object AND slot.support >= majority
    })
}) END
