// Make `$day` the present day and the day of birth of an agent whose memory has just been made anew.
// The days from `$open_from` on have had no night, so older lines can still move the birth back.
MATCH (agent:Agent {memgraph_id: $agent})-[:PRESENT]->(bag)
SET bag += {memgraph_id: $agent + '/0/' + $day, name: 'day ' + $day, first_day: $day, last_day: $day}
SET agent += {
  present: $day, born: nullIf($day, 1), open_from: nullIf($open_from, 1), is_unborn: null,
  last_day: $last_day, schema_stamp: $stamp, schema_weight: nullIf($weight, 1)
}
WITH agent
MATCH (agent)-[:CHANGED]->(change:ParameterChange)
WHERE change.day > $day
SET change.day = $day
