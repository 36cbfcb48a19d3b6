// Link some episodes to the schema node of each action beneath their roots, so that a search for a
// rare action need not walk other trees. A link stays when its action is forgotten.
// A merged root also notes the highest support beneath it, for `parts/common_nodes`.
//
// Given: rows of root, which has no such links yet.
CALL (root) {
  MATCH (root)-[:HAS_CHILD*]->(node)
  WITH split(last(split(node.path, ' > ')), '#')[0] AS key, max(node.support) AS support
  MATCH (action:Schema {memgraph_id: $agent + '/' + key})
  CREATE (root)-[:HAS_ACTION {support: support}]->(action)
  WITH max(support) AS most WHERE root.support > 1
  SET root.step_support = most
}
