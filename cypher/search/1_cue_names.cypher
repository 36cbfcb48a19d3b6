// A cue for "bus" also matches an episode that stores only `go_to_work`, if recall will supply
// `travel` and then the bus. So for each of the cue's names, find the contexts from which a chain
// of likely steps leads to it. "Likely" is looser here than `rules/supplied`, to leave room for noise.
//
// Gives: names, each {node, action, object, contexts}, and the keys that are unknown. If the names
//        are just an action and its object, `pair` has their places in that list.
CALL () {
  UNWIND $names AS key
  OPTIONAL MATCH (node:Schema {memgraph_id: $agent + '/' + key})
  CALL (node) {
    MATCH (node)<-[:OF*0..1]-()<-[link:EXPECTS]-(context)
    WITH context, context.counts[link.entry] AS count, link.base AS owner
    WITH context, count, owner, CASE owner WHEN -1 THEN context.count ELSE context.counts[owner] END AS fewest_cases
    WHERE count > $lowest_threshold * fewest_cases AND (owner = -1 OR fewest_cases >= $min_cases)
    MATCH chain = (context)<-[:OPENS*0..]-(above)
    WHERE all(link IN relationships(chain) WHERE link.entry IS NULL OR NOT startNode(link):SchemaBag
      AND startNode(link).counts[link.entry] > $lowest_threshold * startNode(link).count)
    RETURN collect(DISTINCT above.key) AS contexts
  }
  RETURN collect(CASE WHEN node IS NULL THEN key END) AS unknown, collect({
    node: node, contexts: contexts, action: CASE WHEN node:SchemaEpisodeNode THEN node.name END,
    object: CASE WHEN node:SchemaObject THEN node.name END
  }) AS names, min(CASE WHEN node:SchemaObject AND size(contexts) = 0 THEN node.name END) AS never_supplied
}
WITH *, head([i IN [0, 1] WHERE size(names) = 2 AND names[i].action IS NOT NULL AND names[1 - i].object = $object
  | {act: i, thing: 1 - i}]) AS pair
