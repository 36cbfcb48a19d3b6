// Add to the load of some days that have just been given lines. Those that may now be too large,
// or whose load is not known, are returned, to be measured.
UNWIND $added AS row
MATCH (day:LogDay {memgraph_id: $agent + '/' + row.day})
SET day.load = row.load + CASE day.actions WHEN row.actions THEN 0 ELSE day.load END
WITH day WHERE day.load IS NULL OR day.load > 1
RETURN day.day AS day
ORDER BY day
