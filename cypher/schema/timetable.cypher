// Count the weekday (0 is Monday) and the hour at which each top-level goal was started.
UNWIND $starts AS row
MATCH (goal:Schema {memgraph_id: $agent + '/' + row[0]})
CALL (goal, row) {
  WITH goal.weekdays AS weekdays, goal.hours AS hours
  SET goal.weekdays = [i IN range(0, 6) |
        coalesce(weekdays[i], 0) + CASE i WHEN $weekday THEN row[2] ELSE 0 END],
      goal.hours = [i IN range(0, 23) |
        coalesce(hours[i], 0) + CASE i WHEN row[1] THEN row[2] ELSE 0 END]
}
