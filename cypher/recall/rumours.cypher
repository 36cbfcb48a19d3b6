// The actions of the claims that have moved the agent's liking for one person, and by how much.
MATCH (:Agent {memgraph_id: $agent})-[:RELATES_TO]->(:Person {name: $person})<-[moved:MOVED]-(claim)
WHERE claim.teller IS NOT NULL
RETURN claim.name AS action, sum(moved.like) AS like
