// What really happened on a day, as trees, with each detail's score and fate.
// $day = null: else the latest.
// $goal = null: else all.
// $depth = 3: how far down the tree.
MATCH (:Agent {memgraph_id: $agent})-[:LIVED]->(day)
WHERE day.day = coalesce($day, day.day)
WITH day ORDER BY day.day DESC LIMIT 1
MATCH branch = (day)-[:INCLUDES]->(episode)-[:INCLUDES*0..]->()
WHERE episode.goal = coalesce(toString($goal), episode.goal) AND length(branch) <= $depth + 1
RETURN branch
