// P(x | y), as `memgraph schema` gives it for two names.
// $x = null: a goal, an action, or a slot content like eat.food=lobster; else a top-level y's commonest step.
// $y = null: another; else the commonest top-level goal that has steps. Both are spelt as in keys.
OPTIONAL MATCH (top:Schema {memgraph_id: $agent + '/#0'})-[start:OPENS]->(context),
               (top)-[:EXPECTS]->(goal:SchemaEpisodeNode {name: context.name}),
               (context)-[link:EXPECTS]->(step:SchemaEpisodeNode)
WHERE $y IS NULL OR goal.memgraph_id = $agent + '/' + $y
WITH goal, step ORDER BY start.count DESC, link.count DESC, goal.name, step.name LIMIT 1
WITH coalesce(toString($x), substring(step.memgraph_id, size($agent) + 1)) AS x,
     coalesce(toString($y), substring(goal.memgraph_id, size($agent) + 1)) AS y
WHERE x IS NOT NULL

MATCH (given:Schema {memgraph_id: $agent + '/' + y})
MATCH (holder:Schema)
WHERE holder.memgraph_id IN [$agent + '/' + x, $agent + '/' + y]
UNWIND [-1] + [i IN range(0, size(holder.sets) - 1) WHERE holder.sets[i] IN [x + ' & ' + y, y + ' & ' + x]] AS i
WITH x, y, given, sum(CASE WHEN i >= 0 THEN holder.together[i] WHEN x = y THEN given.count END) AS count
RETURN count, given.count AS given_count, toFloat(count) / given.count AS probability, x, y
