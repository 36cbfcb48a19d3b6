// Add to the parallel lists `partners` and `together`. On a schema episode node or slot content
// they count sets. On an expectation they count its siblings by name, its own name included,
// and its `companions` are the siblings that are not its rivals.
UNWIND $tallies AS row
MATCH (node:Schema {memgraph_id: $agent + '/' + row[0]})
WITH node, row[1] AS add, coalesce(node.partners, []) AS known, node.together AS counts
WITH node, add, known, counts,
     CASE WHEN size([partner IN known WHERE add[partner] IS NOT NULL]) = size(keys(add)) THEN []
          ELSE [partner IN keys(add) WHERE NOT partner IN known] END AS new
WITH node, new, known + new AS partners,
     [i IN range(0, size(known) - 1) | counts[i] + coalesce(add[known[i]], 0)]
       + [partner IN new | add[partner]] AS together
SET node.together = together
FOREACH (_ IN new[..1] | SET node.partners = partners)
WITH node, partners, together
WHERE node:Expectation
WITH node, partners, together,
     reduce(most = 0, n IN together | CASE WHEN n > most THEN n ELSE most END) AS cases
SET node.companions = CASE WHEN cases > 0 THEN
  [i IN range(0, size(partners) - 1) WHERE together[i] >= $rival_share * cases | partners[i]] END
