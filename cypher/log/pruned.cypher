// The hashes of the lines of some days, for those that have been pruned.
UNWIND $days AS number
MATCH (day:LogDay {memgraph_id: $agent + '/' + number})
WHERE day.pruned
RETURN number, day.line_hashes AS hashes
