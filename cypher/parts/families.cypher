// A family is the steps under one node, with their objects. One context counts them all.
//
// Given: a draft.
// Gives: its lists, and a row for each node that has ever had steps. `node` is its number,
//        `family` the numbers of its details, and `lived` their entries in `context`. One more row,
//        for node -1, has the root and its objects.
WITH draft.parent AS above, draft.ordinal AS ordinal, draft.entry AS entry, draft.count AS count,
     draft.cases AS cases, draft.opened AS opened, draft.opens AS opens, draft.subnodes AS subnodes,
     draft.cut_short AS cut_short
WITH *, [i IN range(0, size(above) - 1) |
  CASE ordinal[i] WHEN 0 THEN above[above[i]] ELSE above[i] END] AS family_of
UNWIND [-1] + [i IN range(0, size(above) - 1) WHERE opened[i] > 0] AS node
MATCH (context:Schema {memgraph_id: $agent + '/#' + CASE node WHEN -1 THEN 0 ELSE opens[node] END})
WITH *, node IN cut_short AS was_cut_short, context.rivals AS rivals, context.rivals_of AS rivals_of,
     [i IN range(node + 1, CASE node WHEN -1 THEN subnodes[0] ELSE node + subnodes[node] END)
       WHERE family_of[i] = node] AS family
WITH *, [i IN family | entry[i]] AS lived
