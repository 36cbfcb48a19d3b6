// The paper's pair and triple counters (§3.2.3), as each schema node lists them.
MATCH (holder:Schema)
WHERE holder.memgraph_id STARTS WITH $agent + '/' AND holder.sets IS NOT NULL
RETURN holder.sets AS sets, holder.together AS together
