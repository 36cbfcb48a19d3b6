// The audits of one lived episode: its own, and those of the merged episodes that it is in.
UNWIND range(0, 3) AS level
UNWIND range($day - $longest_span + 1, $day) AS first_day
MATCH (audit:Audit)
WHERE audit.memgraph_id STARTS WITH $agent + '/' + level + '/' + first_day + '/'
  AND $member IN audit.members
RETURN properties(audit) AS audit
ORDER BY level
