// A simulated world's AND-OR trees, once `memgraph draw-world` has put them in the graph.
// $goal = null: a top-level goal; else the first whose tree has a choice below its root.
// $world = null: else the first.
MATCH (world:World)
WHERE world.memgraph_id IS NOT NULL AND world.name = coalesce(toString($world), world.name)
MATCH (world)-[pursues:PURSUES]->(goal)
WHERE goal.name = toString($goal) OR $goal IS NULL
WITH goal ORDER BY world.name, EXISTS { (goal)-[:STEP]->(:OrNode) } DESC, pursues.order LIMIT 1
MATCH (goal)-[:ALTERNATIVE|STEP*0..]->(plan)
WITH DISTINCT plan
OPTIONAL MATCH branch = (plan)-[:ALTERNATIVE|STEP]->()
RETURN plan, branch
