// One lived episode can be on all four levels, and must be recalled once. So a merged episode
// answers only for those of its members that the cue asks for and no more detailed level still has.
CALL (episode) {
  MATCH (episode)<-[:PART_OF]-(finer)
  UNWIND finer.members AS member
  RETURN collect(member) AS held
}
WITH day, portion, place, bag, episode, gist, held, episode.members AS members, episode.member_days AS days
WITH day, portion, place, bag, episode, gist, [i IN range(0, size(members) - 1)
  WHERE $since <= days[i] <= $until AND NOT members[i] IN held | members[i]] AS answers_for
WHERE size(answers_for) > 0
