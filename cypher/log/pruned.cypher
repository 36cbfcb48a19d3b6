// How many actions each of some days had, if its lines have been pruned.
UNWIND $days AS number
MATCH (day:LogDay {memgraph_id: $agent + '/' + number})
WHERE day.pruned
RETURN number, day.actions AS actions
