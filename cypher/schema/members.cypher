// The schema episode nodes and slot contents with these keys, where they exist.
UNWIND $keys AS key
MATCH (member:Schema {memgraph_id: $agent + '/' + key})
WHERE member.since IS NOT NULL
RETURN key, member.since, member.count, member.sets, member.together, member.weekdays, member.hours
