// What is wrong with an agent's chronobags: their links, their landmarks, their sizes (law 5).
MATCH (agent:Agent {memgraph_id: $agent})
WITH agent, agent.present - 1 AS night
CALL (agent, night) {
  UNWIND range(coalesce(agent.born, 1), night + 1) AS day
  WITH day WHERE NOT EXISTS { (:Chronobag {memgraph_id: $agent + '/0/' + day}) }
  RETURN 'day ' + day + ' has no chronobag' AS problem

  UNION ALL

  MATCH (bag:Chronobag)
  WHERE bag.memgraph_id STARTS WITH $agent + '/'
  CALL (bag) {
    MATCH (bag)-[:CONTAINS]->()-[:HAS_CHILD*0..]->(node)
    UNWIND [coalesce(node.rank, elementId(node))]
      + [(node)-[slot:SLOT|OMITTED]->() | coalesce(slot.rank, elementId(slot))] AS rank
    // Details that share a rank take one place, and those of the rank 0 none.
    RETURN count(DISTINCT nullIf(rank, 0)) AS size
  }
  CALL (bag) {
    UNWIND range(bag.last_day, bag.last_day + reduce(days = 0, span IN $merge_spans[2] | days + span)) AS day
    MATCH (upper:Chronobag {memgraph_id: $agent + '/' + (bag.level + 1) + '/' + day})
    WHERE upper.first_day <= bag.first_day
      AND NOT ($landmarks AND day - bag.last_day > $landmark_age[bag.level])
    RETURN collect(upper) AS uppers
  }
  WITH *, night - bag.last_day AS age
  WITH agent, bag, size, uppers, age < 0 AS is_present, $landmarks AND (INCLUDE rules/landmark) AS is_landmark,
       CASE WHEN bag:Landmark THEN $landmark_age[bag.level] ELSE age END AS age,
       [(owner:Agent)-[link]->(bag) | CASE owner WHEN agent THEN type(link) END] AS links
  INCLUDE rules/capacity
  UNWIND [
    CASE WHEN size(links) <> CASE WHEN is_landmark THEN 1 ELSE 2 END OR NOT coalesce('HOLDS' IN links AND (
      is_landmark OR CASE WHEN is_present THEN 'PRESENT' ELSE 'FADING' END IN links), false)
      THEN 'is not linked to its agent as it should be' END,
    CASE WHEN is_landmark <> bag:Landmark THEN 'is a landmark at the wrong age, or is none' END,
    CASE WHEN uppers <> [(bag)-[:MERGED_INTO]->(upper) | upper]
      THEN 'is not linked to the chronobag that it was merged into' END,
    CASE WHEN NOT is_present AND size <> coalesce(bag.size, -1)
      THEN 'has ' + size + ' details instead of ' + coalesce(bag.size, 0) END,
    CASE WHEN is_present AND size <> reduce(n = 0, k IN [(bag)-[:DRAFTS]->(d) | size(d.path)] | n + k)
      THEN 'does not have the details of its drafts' END,
    CASE WHEN $forgetting AND size > capacity THEN 'is over its capacity' END
  ] AS problem
  WITH bag, problem WHERE problem IS NOT NULL
  RETURN 'the chronobag of ' + bag.name + ' ' + problem AS problem
}
RETURN problem
