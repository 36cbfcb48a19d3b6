// What the schema expects under a goal, and how often.
// $goal = null: else the commonest.
// $depth = 2: how many levels down.
MATCH (life:Schema {memgraph_id: $agent + '/#0'})-[link:OPENS]->(top)
WHERE top.name = coalesce(toString($goal), top.name)
WITH top ORDER BY life.counts[link.entry] DESC, top.name LIMIT 1
CALL (top) {
  MATCH (top)-[:OPENS*0..]->(context)
  RETURN DISTINCT context
}
MATCH above = SHORTEST 1 (top)-[:OPENS]->*(context)
WITH above, context WHERE length(above) < $depth
MATCH expects = (context)-[link:EXPECTS]->()
RETURN above, expects, context.name AS context, link.name AS entry, context.counts[link.entry] AS count,
       CASE link.base WHEN -1 THEN context.count ELSE context.counts[link.base] END AS cases
ORDER BY length(above), context, count DESC, entry
