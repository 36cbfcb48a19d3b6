// A tree's root, and those of its nodes that a majority of its members had. A merged tree whose
// members have no step in common is not walked, since it is as large as all of them together.
//
// Given: root, and majority as a number of members.  Gives: rows of node.
CALL (root, majority) {
  RETURN root AS node

  UNION ALL

  WITH root WHERE coalesce(root.step_support, majority) >= majority
  MATCH (root)-[:HAS_CHILD*]->(node)
  WHERE node.support >= majority
  RETURN node
}
