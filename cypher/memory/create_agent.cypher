// Create an agent, unless it exists, with an empty schema bag, the chronobag of day 1 and its
// character's relations.
MERGE (agent:Agent {memgraph_id: $agent})
WITH agent
WHERE agent.name IS NULL
WITH agent, coalesce(agent.branch, toInteger(rand() * 1e15)) AS branch
SET agent += $properties, agent += {present: 1, counted: 0, last_day: 0, branch: branch}
CREATE (agent)-[:KNOWS]->(:Schema:SchemaBag:Context {
  memgraph_id: $agent + '/#0', key: 0, name: 'schema', count: 0, labels: [], bases: [],
  counts: [], opened: [], position_sums: [], pairs: [], together: [],
  likely: [], rivals: [], rivals_of: []
})
CREATE (agent)-[:PRESENT]->(bag:Chronobag {
  memgraph_id: $agent + '/0/1', name: 'day 1', level: 0, first_day: 1, last_day: 1
})
CREATE (agent)-[:HOLDS]->(bag)
FOREACH (first IN $relations |
  CREATE (agent)-[:RELATES_TO {
    like: toFloat(first.like), respect: toFloat(first.respect),
    first_like: toFloat(first.like), first_respect: toFloat(first.respect)
  }]->(:Person {name: first.name}))
