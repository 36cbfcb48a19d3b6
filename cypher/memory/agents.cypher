// The names of our agents. One that another transaction deletes during this query has no name.
// One that is being built to replace another, or has been discarded, is not listed. Nor is a
// temporary one, so no command for the whole store touches a study's subject or a game's witness.
MATCH (agent:Agent)
WHERE agent.memgraph_id IS NOT NULL AND agent.replacement_token IS NULL
  AND agent.temporary_since IS NULL
UNWIND agent.name AS name // Unwinding null gives no row.
RETURN DISTINCT name
