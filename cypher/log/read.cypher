// The pages of some days, in the order in which they were written.
UNWIND $days AS day
MATCH (:LogDay {memgraph_id: $agent + '/' + day})-[:HAS_PAGE]->(page)
RETURN day, page.clock AS clock, page.trace AS trace, page.episode AS episode,
       page.outcome AS outcome, page.more AS more
ORDER BY day, page.first
