// The hours in which an agent has lines, counted from their day's midnight, and how many days have
// any. Two kinds of line say nothing about when a day starts: the backstory, and those of an activity
// that runs on past midnight, whose episode is named after its start.
MATCH (agent:Agent {memgraph_id: $agent})-[:LOGGED]->(day)
OPTIONAL MATCH (day)-[:HAS_PAGE]->(page)
WITH day, page, coalesce(toString(agent.start + duration({days: day.day - 1})), '') + 'T' AS today
WITH day, page, today,
     [i IN range(0, coalesce(size(page.clock), 0) - 1)
      WHERE NOT page.more[i] CONTAINS '"backstory": true'] AS lived
UNWIND CASE WHEN page IS NULL THEN [null] ELSE lived END AS i
RETURN count(DISTINCT day) AS days,
       collect(DISTINCT CASE WHEN page.clock[i] < 86400 OR NOT page.episode[i] STARTS WITH today
                             THEN toInteger(page.clock[i] / 3600) END) AS hours
