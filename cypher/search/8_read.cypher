// Read the trees that are left. The first $whole are read with their gist. Any others are only wanted
// for what they add to the strength of those, so of a past one just the shared nodes are read.
WITH collect({bag: bag, episode: episode, gist: gist, answers_for: answers_for}) AS found
CALL (found) {
  UNWIND CASE WHEN size(found) > $whole THEN found[..$whole] END AS one
  WITH one.episode AS episode
  MATCH (episode)-[:HAS_CHILD*0..]->(node)
  RETURN collect(node.path) AS shared
}
UNWIND range(0, size(found) - 1) AS number
WITH number, shared, found[number] AS one
WITH number, shared, one, one.bag AS bag, one.episode AS episode
CALL (number, shared, one, bag, episode) {
  UNWIND [episode] + CASE WHEN number < $whole THEN one.gist ELSE [] END AS root
  WITH root, CASE WHEN number >= $whole AND bag.last_day < $present THEN shared END AS only_paths
  INCLUDE parts/read_tree
  WITH tree ORDER BY tree.level
  RETURN collect(tree) AS trees
}
WITH one, trees ORDER BY number
RETURN collect([one.answers_for, trees]) AS episodes
