// The agent's top-level goals, the commonest first, with their timetables.
MATCH (life:Schema {memgraph_id: $agent + '/#life'})-[:EXPECTS]->(goal)
RETURN goal.name AS name, goal.count AS count, goal.weekdays AS weekdays, goal.hours AS hours
ORDER BY count DESC, name
