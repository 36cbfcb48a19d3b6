// Mark an agent's snapshot as being rewritten by whoever has $token, and by nobody before. The days
// of the old one are hidden in the same commit, so that no part of it can pass for the whole.
MATCH (agent:Agent {memgraph_id: $agent})
MERGE (agent)-[:WRITING]->(mark:UnfinishedSnapshot)
SET mark.token = $token
WITH agent
MATCH (agent)-[link:RECOLLECTS|LIVED]->(day:RecalledDay|LivedDay)
DELETE link
CREATE (agent)-[:HIDES]->(day)
