// Note the date of day 1 and the number of the log's last day, after the days have been renumbered.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.start = $start, agent.last_day = $last_day
