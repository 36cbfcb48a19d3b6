// Some of an agent's keyed nodes, each followed by the nodes without a key that belong to it: a
// day's pages, a chronobag's drafts, trees and texts, and the agent's changes, exclusions,
// descriptions, hearsay and relations. A user's own node may hang on a link of one of these types, and is left out.
//
// Given: $ids, from `transfer/keyed`. An id can have passed to another node since, so the key is
//        checked. $parts is as there.
// Gives: rows of node.
UNWIND $ids AS id
MATCH (keyed) WHERE elementId(keyed) = id
WITH keyed WHERE keyed.memgraph_id + '/' STARTS WITH $agent + '/'
CALL (keyed) {
  MATCH (keyed)-[:HAS_PAGE|DRAFTS|KEEPS|CONTAINS|HAS_CHILD*0..]->(node)
  WHERE node = keyed OR keyed:LogDay|Chronobag AND node:LogPage|Draft|Verbatim|EpisodeNode
  RETURN node
  UNION ALL
  MATCH (keyed:Agent)-[:CHANGED]->(node:ParameterChange) WHERE 'log' IN $parts RETURN node
  UNION ALL
  MATCH (keyed:Agent)-[:EXCLUDES]->(node:Exclusion) WHERE 'log' IN $parts RETURN node
  UNION ALL
  MATCH (keyed:Agent)-[:DESCRIBED]->(node:Description) WHERE 'log' IN $parts RETURN node
  UNION ALL
  MATCH (keyed:Agent)-[:HEARD]->(node:Hearsay) WHERE 'memory' IN $parts RETURN node
  UNION ALL
  MATCH (keyed:Agent)-[relation:RELATES_TO]->(person:Person)<-[:MOVED*0..1]-(node)
  WHERE 'memory' IN $parts AND relation.like IS NOT NULL AND (node = person OR node:Evaluation)
  RETURN node
}
