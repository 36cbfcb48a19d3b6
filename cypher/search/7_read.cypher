// Read the trees that are left. The first $whole are read with their gist. Any others are only wanted
// for what they add to the strength of those, so of a past one just the shared nodes are read.
//
// Given: found, in order.
// Gives: a row for each episode, with its `number` in that order, and one without a number for each
//        merged episode that is a gist. An episode names its gist by their audits' keys.
CALL (found) {
  UNWIND CASE WHEN size(found) > $whole THEN found[..$whole] END AS one
  WITH one.episode AS episode
  MATCH (episode)-[:HAS_CHILD*0..]->(node)
  RETURN collect(node.path) AS shared
}
CALL (found, shared) {
  UNWIND range(0, size(found) - 1) AS number
  WITH number, found[number] AS one
  RETURN one.episode AS root,
         CASE WHEN number >= $whole AND one.bag.last_day < $present THEN shared END AS only_paths,
         one {number, .answers_for, gist: [merged IN one.gist WHERE number < $whole | merged.audit]} AS part

  UNION ALL

  UNWIND found[..$whole] AS one
  UNWIND one.gist AS root
  RETURN DISTINCT root, null AS only_paths, null AS part
}
INCLUDE parts/read_tree
