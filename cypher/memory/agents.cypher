// The names of our agents. One that another transaction deletes during this query has no name.
// One that is being built to replace another, or has been discarded, is not listed.
MATCH (agent:Agent)
WHERE agent.memgraph_id IS NOT NULL AND agent.replacement_token IS NULL
UNWIND agent.name AS name // Unwinding null gives no row.
RETURN DISTINCT name
