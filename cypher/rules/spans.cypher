// §3.2.2 has four levels of chronobags, from single days up to a week. When a level's span of days
// is complete, the chronobags of the level below are merged into a new one (§3.3.1). They stay as
// they are beside it, and a landmark takes no part.
//
// The spans of each week are 2, 2, 2, 1 days on level 1, then 4, 3 on level 2, and 7 on level 3.
// Night 21 ends a week, so it merges day 21 on level 1, days 19-21 on level 2, and days 15-21 on
// level 3.
//
// Given: $day, the night.  Gives: a row of level and first_day for each span that ends tonight.
UNWIND [1, 2, 3] AS level
WITH *, $merge_spans[level - 1] AS spans
WITH *, reduce(days = 0, span IN spans | days + span) AS cycle
UNWIND reduce(so_far = [], span IN spans |
  so_far + {days: span, end: coalesce(last(so_far).end, 0) + span}) AS span
WITH * WHERE ($day - span.end) % cycle = 0
WITH *, $day - span.days + 1 AS first_day
