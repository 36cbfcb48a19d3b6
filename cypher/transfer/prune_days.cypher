// Delete the lines of some slept days. Each day's node stays, with its sizes, for `memgraph status`,
// and with enough to know its lines when they are imported again. No later checkpoint may build on
// a full copy that still has them.
MATCH (agent:Agent {memgraph_id: $agent})
INCLUDE parts/drop_copy_link
WITH agent
UNWIND $days AS row
MATCH (day:LogDay {memgraph_id: $agent + '/' + row.day})
SET day.pruned = true, day.line_hashes = row.hashes
WITH day
MATCH (day)-[:HAS_PAGE]->(page:LogPage)
DETACH DELETE page
