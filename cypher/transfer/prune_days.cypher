// Delete the lines of some slept days. Each day's node stays, with its sizes, for `memgraph status`.
UNWIND $days AS number
MATCH (day:LogDay {memgraph_id: $agent + '/' + number})
SET day.pruned = true
WITH day
MATCH (day)-[:HAS_PAGE]->(page:LogPage)
DETACH DELETE page
