// Delete the lines of some slept days. Each day's node stays, with its sizes, for `memgraph status`,
// and with enough to know its lines when they are imported again.
UNWIND $days AS row
MATCH (day:LogDay {memgraph_id: $agent + '/' + row.day})
SET day.pruned = true, day.line_hashes = row.hashes
WITH day
MATCH (day)-[:HAS_PAGE]->(page:LogPage)
DETACH DELETE page
