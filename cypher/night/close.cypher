// Close the day's open episodes (§3.2.2), and open the audit of their details.
MATCH (agent:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:CONTAINS]->(episode)
CALL (agent, episode) {
  MATCH (episode)-[:HAS_CHILD*0..]->(node)
  UNWIND [node] + [(node)-[slot:SLOT]->() | slot] AS detail
  WITH detail.path AS path ORDER BY detail.number
  WITH collect(path) AS paths
  SET episode.open = false, episode.audit = '0/' + episode.members[0]
  CREATE (agent)-[:AUDITED]->(:Audit {
    memgraph_id: $agent + '/' + episode.audit, name: episode.name, level: 0,
    first_day: $day, last_day: $day, members: episode.members,
    path: paths, fate: [path IN paths | 'stored'], night: [path IN paths | $day]
  })
  RETURN size(paths) AS details
}
RETURN sum(details) AS lived
