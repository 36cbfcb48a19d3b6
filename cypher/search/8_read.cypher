// Read the trees that are left, as lists of nodes. Their paths say how they hang together.
CALL (episode) {
  MATCH (episode)-[:HAS_CHILD*0..]->(node)
  RETURN collect(node {
    .path, .name, .ordinal, .position, .support, .score, .width, .cut_short,
    .wording, .emotion, .intensity, .towards,
    slots: [(node)-[slot:SLOT]->() | slot {.name, .object, .support, .score}],
    omitted: [(node)-[note:OMITTED]->() | note.name]
  }) AS nodes
}
WITH bag, episode, answers_for, nodes ORDER BY day DESC, place
RETURN collect(bag {
  .level, .first_day, .last_day, answers_for, nodes, outcomes: episode.outcomes, audit: episode.audit
}) AS episodes
