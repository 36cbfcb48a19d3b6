// Keep some lists of hashes of what an import must not add.
MATCH (agent:Agent {memgraph_id: $agent})
UNWIND $lists AS hashes
CREATE (agent)-[:EXCLUDES]->(:Exclusion {name: $reason, hashes: hashes})
