// The names of our agents. One that another transaction deletes during this query has no name.
MATCH (agent:Agent)
WHERE agent.memgraph_id IS NOT NULL
UNWIND agent.name AS name // Unwinding null gives no row.
RETURN DISTINCT name
