// Note that an agent exists only for one run of a study or a game.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.temporary_since = datetime()
