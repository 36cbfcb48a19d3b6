// What is left of a day's episodes of being told something: the rank of each, and its teller with
// that slot's rank. Only the finest level that has any counts, or a forgotten teller would come
// back. One that only a merged chronobag holds has the rank 0, which no night forgets.
UNWIND range(0, 3) AS level
UNWIND range($day, CASE level WHEN 0 THEN $day ELSE $day + $reach - 1 END) AS last_day
MATCH (:Chronobag {memgraph_id: $agent + '/' + level + '/' + last_day})-[:CONTAINS]->(hearing:Episode)
WHERE hearing.path = 'hear_story' AND $day IN hearing.member_days
WITH level, collect(hearing) AS hearings ORDER BY level LIMIT 1
UNWIND hearings AS hearing
OPTIONAL MATCH (hearing)-[slot:SLOT {name: 'teller'}]->()
RETURN CASE level WHEN 0 THEN hearing.rank ELSE 0 END AS rank, slot.object AS teller,
       CASE level WHEN 0 THEN slot.rank ELSE 0 END AS teller_rank
ORDER BY rank, teller
