// The audits of one day's episodes: their own, and those of the merged episodes that they are in.
UNWIND range(0, 3) AS level
UNWIND range(CASE level WHEN 0 THEN $day ELSE $day - $longest_span + 1 END, $day) AS first_day
MATCH (audit:Audit)
WHERE audit.memgraph_id STARTS WITH $agent + '/' + level + '/' + first_day + '/'
  AND any(member IN audit.members WHERE member STARTS WITH toString($day) + '/')
RETURN level, properties(audit) AS audit
