// A day's pages from the line $first on. They are $most at most, and Neo4j meets a node's newest
// links first, so with a page for each line it need not look at the older ones.
MATCH (:LogDay {memgraph_id: $agent + '/' + $day})-[:HAS_PAGE]->(page)
WHERE page.first >= $first
WITH page LIMIT $most
RETURN page.clock AS clock, page.trace AS trace, page.episode AS episode, page.outcome AS outcome,
       page.more AS more
ORDER BY page.first
