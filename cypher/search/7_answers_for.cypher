// One lived episode can be on all four levels, and must be recalled once. So a merged episode
// answers only for those of its members that the cue asks for and no more detailed level still has.
CALL (bag, episode) {
  CALL (bag, episode) {
    MATCH (episode)<-[:PART_OF]-(finer)
    RETURN finer

    UNION ALL

    // An agent without `gist` has no such links.
    WITH bag WHERE NOT $gist
    MATCH (bag)<-[:MERGED_INTO*1..3]-(part)
    WITH part WHERE part.last_day >= $since AND part.first_day <= $until
    MATCH (part)-[:CONTAINS]->(finer:Episode)
    WHERE finer.path = episode.path
    RETURN finer
  }
  UNWIND finer.members AS member
  RETURN collect(member) AS held
}
WITH day, portion, place, bag, episode, gist, held, episode.members AS members, episode.member_days AS days
WITH day, portion, place, bag, episode, gist, [i IN range(0, size(members) - 1)
  WHERE $since <= days[i] <= $until AND NOT members[i] IN held | members[i]] AS answers_for
WHERE size(answers_for) > 0
