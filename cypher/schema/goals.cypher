// The agent's top-level goals, with how often each was started on each weekday.
MATCH (:Schema {memgraph_id: $agent + '/#0'})-[:EXPECTS]->(goal:SchemaEpisodeNode)
RETURN goal.name AS name, goal.weekdays AS weekdays
ORDER BY name
