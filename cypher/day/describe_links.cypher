// Copy the figures of the outdated contexts from their lists to their links, and draw their rivals.
// These are for people who query the graph. Neither the night nor recall reads them, so a run of
// many nights writes them only once, at its end.
MATCH (:Agent {memgraph_id: $agent})-[outdated:OUTDATED]->(changed)
DELETE outdated
WITH changed
UNWIND [changed] + [(changed)-[link:OPENS WHERE link.entry IS NULL]->(nested) | nested] AS context
WITH DISTINCT context

// How often the context's own node came, and how often it had steps, over all ways that lead here.
CALL (context) {
  WITH coalesce(head([(outer)-[link:OPENS WHERE link.entry IS NULL]->(context) | outer]), context) AS outermost
  MATCH (above)-[way:OPENS]->(outermost)
  WITH above.counts[way.entry] AS count, above.opened[way.entry] AS opened
  WHERE opened > 0
  RETURN sum(count) AS came, sum(opened) AS had_steps
}
WITH context, context.count AS context_count, context.counts AS counts, context.bases AS owners,
     context.opened AS opened, CASE had_steps WHEN 0 THEN [1, 1] ELSE [came, had_steps] END AS ways
CALL (context, context_count, counts, owners, opened, ways) {
  MATCH (context)-[link:EXPECTS|OPENS]->()
  WITH link, link.entry AS entry WHERE entry IS NOT NULL
  WITH link, entry, {
    count: CASE owners[entry] WHEN -1 THEN ways[0] ELSE counts[owners[entry]] END,
    count_with_steps: ways[1], context_count: context_count, holds_object: owners[entry] <> -1
  } AS parent
  WITH link, counts[entry] AS count, (INCLUDE rules/cases) AS cases,
       CASE WHEN link:OPENS THEN opened[entry] END AS count_with_steps
  WHERE link.count IS NULL OR link.count <> count OR link.cases <> cases OR link.count_with_steps <> count_with_steps
  SET link += {
    count: count, cases: cases, count_with_steps: count_with_steps,
    probability: CASE WHEN cases > 0 THEN count / cases ELSE 0.0 END
  }
}

// Up to 20 names, all rivalries are drawn. Beyond that only those of the likely steps are, or a
// thousand rare alternatives would need a million links. `rival_links` codes those that are drawn.
WITH context, context_count, counts, owners, context.labels AS labels
WITH context, context_count, counts, [entry IN range(0, size(counts) - 1)
  WHERE owners[entry] = -1 AND counts[entry] > 0 AND NOT labels[entry] CONTAINS '#'] AS names
WITH context, coalesce(context.rival_links, []) AS drawn, [entry IN names
  WHERE counts[entry] < context_count AND (size(names) <= 20 OR entry IN context.likely)] AS steps
CALL (context, steps) {
  WITH steps WHERE size(steps) > 0
  INCLUDE parts/sibling_pairs
  WHERE (INCLUDE rules/rivals)
  WITH step * 16777216 + other AS code ORDER BY code
  RETURN collect(code) AS due
}
WITH context, drawn, due WHERE drawn <> due
SET context.rival_links = due
WITH context, drawn, due
UNWIND [code IN drawn | [code, -1]] + [code IN due | [code, 1]] AS row
WITH context, row[0] AS code, sum(row[1]) AS change WHERE change <> 0
WITH context, change, context.labels AS labels, code
MATCH (step:Schema {memgraph_id: $agent + '/' + labels[code / 16777216]})
WITH context, step, labels[code % 16777216] AS label, change > 0 AS is_due
MATCH (other:Schema {memgraph_id: $agent + '/' + label})
CALL (context, step, other, is_due) {
  WITH step WHERE NOT is_due
  MATCH (step)-[link:RIVAL_OF {context: context.key}]->(other)
  DELETE link
}
WITH context, step, other WHERE is_due
CREATE (step)-[:RIVAL_OF {context: context.key, under: context.name}]->(other)
