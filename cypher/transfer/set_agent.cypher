// Give a replacement's node the saved properties.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent += $properties
