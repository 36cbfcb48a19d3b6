// Whether one of the cue's names is stored in some trees, or can be supplied under a stored node.
//
// Given: trees, and i, the name's place in `names`.
EXISTS {
  UNWIND trees AS root
  WITH root, names[i] AS name, $majority * root.support - 1e-9 AS majority
  INCLUDE parts/common_nodes
  WITH node WHERE node.name = name.action OR node.context IN name.contexts
    OR name.object IS NOT NULL AND EXISTS {
      (node)-[slot:SLOT]->() WHERE slot.object = name.object AND slot.support >= majority
    }
  RETURN node
}
