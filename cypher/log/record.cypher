// Log what some live agents have just done, in one round trip: a page for each agent, and a receipt
// if the caller gave a batch id. This is for the usual case only. It writes nothing and returns no
// row if, say, an agent is unknown, a day is slept, an agent is born late, names need aliases, the
// day may be getting too large, a time lies before the hour at which days start, or the write is a repeat.
// The caller then goes step by step, with `log/append`.
UNWIND $pages AS page
WITH page ORDER BY page.name // Everyone locks agents in this order, which prevents deadlocks.
OPTIONAL MATCH (agent:Agent {memgraph_id: page.agent})
SET agent.lock = true
REMOVE agent.lock
WITH agent, page, CASE WHEN page.date IS NULL THEN page.day
                       ELSE duration.inDays(agent.start, page.date).days + 1 END AS day
OPTIONAL MATCH (known:LogDay {memgraph_id: page.agent + '/' + day})
WITH collect({
  agent: agent, page: page, day: day, known: known,
  load: page.load + CASE WHEN known IS NULL THEN 0 ELSE known.load END
}) AS rows
WHERE all(row IN rows WHERE row.agent.present <= row.day <= $max_day AND row.load <= 1
                        AND row.day = coalesce(row.page.day, row.day) AND row.agent.has_wordings IS NULL
                        AND (row.agent.is_unborn IS NULL OR row.day = 1)
                        AND coalesce(row.page.earliest >= row.agent.day_starts * 3600, true)
                        AND NOT $token IN coalesce(row.agent.retried_tokens, []))
  AND ($batch IS NULL OR NOT EXISTS {
    UNWIND rows AS row
    MATCH (:Receipt {memgraph_id: row.page.agent + '/' + $batch})
  })
CALL (rows) {
  UNWIND rows AS row
  WITH row.page AS page, row.day AS number, row.known AS known, row.load AS load

  // Some SETs take a stronger lock, and would wait for a night's new links to the agent: one on a
  // node that came out of a map, and one that reads its own property.
  MATCH (agent:Agent {memgraph_id: page.agent})
  CALL (agent, page, number, known) {
    WITH CASE WHEN number > agent.last_day THEN number ELSE agent.last_day END AS last_day
    WHERE known IS NULL
    CREATE (agent)-[:LOGGED]->(new:LogDay {
      memgraph_id: page.agent + '/' + number, day: number, name: 'log of day ' + number, actions: 0
    })
    SET agent.last_day = last_day
    RETURN collect(new) AS created
  }
  REMOVE agent.is_unborn
  WITH page, number, load, coalesce(known, head(created)) AS day
  CREATE (day)-[:HAS_PAGE]->(:LogPage {
    name: 'log page', first: day.actions, clock: page.clock, trace: page.trace, episode: page.episode,
    outcome: page.outcome, more: page.more, token: $token
  })
  SET day += {actions: day.actions + size(page.clock), episodes: null, details: null, load: load}
  FOREACH (_ IN CASE WHEN $batch IS NOT NULL THEN [1] END |
    CREATE (:Receipt {memgraph_id: page.agent + '/' + $batch, name: $batch, digest: page.digest, day: number}))
}
RETURN size(rows) AS pages
