// What is wrong with the links of an agent's log, audit and schema.
MATCH (day:LogDay)
WHERE day.memgraph_id STARTS WITH $agent + '/'
WITH day, reduce(n = 0, k IN [(day)-[:HAS_PAGE]->(page) | size(page.trace)] | n + k) AS actions
WHERE actions <> CASE WHEN day.pruned THEN 0 ELSE day.actions END OR [(agent)-[:LOGGED]->(day) | agent.memgraph_id] <> [$agent]
RETURN 'the ' + day.name + ' has lost a page or its agent' AS problem

UNION ALL

MATCH (audit:Audit)
WHERE audit.memgraph_id STARTS WITH $agent + '/'
  AND [(agent)-[:AUDITED]->(audit) | agent.memgraph_id] <> [$agent]
RETURN 'the audit ' + audit.memgraph_id + ' has lost its agent' AS problem

UNION ALL

MATCH (node:Schema)
WHERE node.memgraph_id STARTS WITH $agent + '/'
WITH node, coalesce(node.opened, []) AS opened, [(node)-[link:OPENS]->() | link.entry] AS openings
WHERE node:SchemaBag AND [(agent)-[:KNOWS]->(node) | agent.memgraph_id] <> [$agent]
   OR node:Context AND (COUNT { (node)-[:EXPECTS]->() } <> size(node.labels)
        OR any(entry IN range(0, size(opened) - 1) WHERE opened[entry] > 0 AND NOT entry IN openings)
        OR NOT node:SchemaBag AND NOT EXISTS { ()-[:OPENS]->(node) })
   OR node:SlotContent AND NOT EXISTS { ()-[:HAS_SLOT]->()-[:HAS_CONTENT]->(node)-[:OF]->() }
RETURN 'the schema node "' + node.name + '" has a link too few or too many' AS problem

UNION ALL

MATCH (context:Schema)
WHERE context.memgraph_id STARTS WITH $agent + '/#' AND NOT EXISTS { (context)<-[:OUTDATED]-() }
WITH context, context.counts AS counts, context.labels AS labels
WHERE EXISTS { (context)-[link:EXPECTS]->() WHERE coalesce(link.count <> counts[link.entry], true) }
   OR EXISTS {
     UNWIND context.rival_links AS code
     MATCH (step:Schema {memgraph_id: $agent + '/' + labels[code / 16777216]})
     WHERE NOT labels[code % 16777216] IN [(step)-[:RIVAL_OF {context: context.key}]->(other) |
       substring(other.memgraph_id, size($agent) + 1)]
   }
RETURN 'the links of the context "' + context.name + '" do not show its counts or rivals' AS problem
