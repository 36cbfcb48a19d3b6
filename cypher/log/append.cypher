// Append pages to the log. A day's episodes and details are unknown until it is sized again.
MATCH (agent:Agent {memgraph_id: $agent})
UNWIND $pages AS page
MERGE (day:LogDay {memgraph_id: $agent + '/' + page.day})
ON CREATE SET day.day = page.day, day.name = 'log of day ' + page.day, day.actions = 0
FOREACH (_ IN CASE WHEN day.actions = 0 THEN [1] END | CREATE (agent)-[:LOGGED]->(day))
CREATE (day)-[:HAS_PAGE]->(:LogPage {
  name: 'log page', first: day.actions, clock: page.clock, trace: page.trace, episode: page.episode,
  outcome: page.outcome, more: page.more, token: $token
})
SET day.actions = day.actions + size(page.clock), day.episodes = null, day.details = null
WITH agent, max(page.day) AS last_day
WHERE last_day > agent.last_day
SET agent.last_day = last_day
