// P(x | y), as `memgraph schema` gives it for two names.
// $x = null: a goal, an action, or a slot content like eat.food=lobster.
// $y = null: another. Both are spelt as in keys.
MATCH (y:Schema {memgraph_id: $agent + '/' + $y})
MATCH (holder:Schema)
WHERE holder.memgraph_id IN [$agent + '/' + $x, $agent + '/' + $y]
UNWIND [-1] + [i IN range(0, size(holder.sets) - 1) WHERE holder.sets[i] IN [$x + ' & ' + $y, $y + ' & ' + $x]] AS i
WITH y, sum(CASE WHEN i >= 0 THEN holder.together[i] WHEN $x = $y THEN y.count END) AS count
RETURN count, y.count AS given_count, toFloat(count) / y.count AS probability
