// Add to the counts of the schema's nodes. Tell which do not exist yet, and since which day
// each member of the counted sets is known.
CALL () {
  UNWIND $members AS row
  OPTIONAL MATCH (member:Schema {memgraph_id: $agent + '/' + row[0]})
  SET member.count = member.count + row[1]
  RETURN collect([row[0], member.since]) AS since
}
CALL () {
  UNWIND $others AS row
  OPTIONAL MATCH (node:Schema {memgraph_id: $agent + '/' + row[0]})
  SET node.count = node.count + row[1]
  FOREACH (_ IN CASE WHEN row[2] <> 0 THEN [1] END |
    SET node.position_sum = node.position_sum + row[2])
  RETURN collect(CASE WHEN node IS NULL THEN row[0] END) AS missing
}
RETURN since, missing
