// Hide up to $most of a snapshot's counted sets.
MATCH (agent:Agent {memgraph_id: $agent})-[link:COUNTED]->(counted:CountedSet)
WITH agent, link, counted LIMIT $most
DELETE link
CREATE (agent)-[:HIDES]->(counted)
RETURN count(*) AS hidden
