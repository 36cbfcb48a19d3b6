// Write down one day as it was lived, apart from the memory. `parents` gives the place of each
// detail's parent in its episode's list.
MATCH (agent:Agent {memgraph_id: $agent})
MATCH (log:LogDay {memgraph_id: $agent + '/' + $day})
CREATE (agent)-[:LIVED]->(day:LivedDay {name: 'day ' + $day + ' as lived', day: $day})-[:FROM_LOG]->(log)
WITH day
UNWIND $episodes AS episode
CALL (episode) {
  UNWIND episode.details AS properties
  CREATE (detail:LivedDetail)
  SET detail = properties
  WITH detail ORDER BY properties.number
  RETURN collect(detail) AS details
}
WITH day, episode, details, details[0] AS root
SET root:LivedEpisode
CREATE (day)-[:INCLUDES]->(root)
WITH episode, details
UNWIND range(1, size(details) - 1) AS i
WITH details[episode.parents[i]] AS parent, details[i] AS child
CREATE (parent)-[:INCLUDES]->(child)
