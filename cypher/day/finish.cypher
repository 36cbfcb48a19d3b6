// Note how far the memory has caught up, and delete what was uprooted on the way.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent += $state
WITH agent
MATCH (agent)-[:PRESENT]->(bag)
INCLUDE parts/delete_uprooted
