// The hashes of what an import must not add, for one reason.
MATCH (:Agent {memgraph_id: $agent})-[:EXCLUDES]->(exclusion:Exclusion {name: $reason})
WITH exclusion.hashes AS hashes
RETURN hashes ORDER BY hashes[0]
