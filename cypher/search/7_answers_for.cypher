// One lived episode can be on all four levels, and must be recalled once. So a merged episode
// answers only for those of its members that the cue asks for and no more detailed level still has.
CALL (bag, episode) {
  MATCH (bag)<-[:MERGED_INTO*1..3]-(part)
  WITH part WHERE part.last_day >= $since AND part.first_day <= $until
  MATCH (part)-[:CONTAINS]->(finer)
  WHERE finer.path = episode.path
  UNWIND finer.members AS member
  RETURN collect(member) AS held
}
WITH day, place, bag, episode, held, episode.members AS members, episode.member_days AS days
WITH day, place, bag, episode, [i IN range(0, size(members) - 1)
  WHERE $since <= days[i] <= $until AND NOT members[i] IN held | members[i]] AS answers_for
WHERE size(answers_for) > 0
