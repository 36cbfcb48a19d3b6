// Drop the day's details that the schema can derive (§3.3.2): those that are probable enough in
// their context, and that recall would put back in their place.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:CONTAINS]->(episode)

// Slots.
CALL (episode) {
  MATCH (episode)-[:HAS_CHILD*0..]->(node)-[slot:SLOT]->(object)
  MATCH (expected:Schema {memgraph_id: $agent + '/' + slot.expectation})
  WITH slot, object, expected
  MATCH (context)-[:EXPECTS]->(expected)
  WITH slot, object, context.count AS cases, toFloat(expected.count) / context.count AS probability
  WHERE cases >= $min_cases AND probability >= $derive_threshold AND probability > $fill_threshold
  WITH slot, object, slot.number AS number
  DELETE slot
  RETURN collect(number) AS slots, collect(DISTINCT object) AS objects
}

// Nodes. Recall supplies none below a node that was cut short, and none that has a stored rival.
CALL (episode) {
  MATCH (episode)-[:HAS_CHILD*0..]->(parent)
  WHERE parent.width > 0 AND parent.cut_short IS NULL
  MATCH (context:Schema {memgraph_id: $agent + '/' + parent.context})
  WITH parent, context.count AS cases
  WHERE cases >= $min_cases
  CALL (parent, cases) {
    MATCH (parent)-[:HAS_CHILD]->(node)
    MATCH (expected:Schema {memgraph_id: $agent + '/' + node.expectation})
    WITH node, expected, toFloat(expected.count) / cases AS probability
    ORDER BY node.position
    WITH collect(DISTINCT expected.companions) AS circles,
         collect(CASE WHEN probability >= $derive_threshold AND probability > $fill_threshold THEN {
           node: node, name: node.name, usual: toFloat(expected.position_sum) / expected.count
         } END) AS probable
    UNWIND probable AS step
    WITH step WHERE all(companions IN circles WHERE step.name IN companions)

    // Recall supplies steps in their usual order, so one that came out of order must stay.
    WITH collect(step) AS steps
    WITH steps, reduce(latest = [-1.0], step IN steps |
           latest + CASE WHEN step.usual > latest[-1] THEN step.usual ELSE latest[-1] END) AS latest
    UNWIND [i IN range(0, size(steps) - 1) WHERE steps[i].usual > latest[i] | steps[i].node] AS node
    RETURN node
  }

  // From the leaves up, since a node stays as long as anything beneath it does.
  WITH node ORDER BY node.depth DESC
  CALL (node) {
    WITH node, node.number AS number
    WHERE NOT EXISTS { (node)-[:HAS_CHILD|SLOT|OMITTED]->() }
    DETACH DELETE node
    RETURN number
  }
  RETURN collect(number) AS nodes
}

WITH episode, slots + nodes AS derived, objects
MATCH (audit:Audit {memgraph_id: $agent + '/' + episode.audit})
SET audit.fate = [i IN range(0, coalesce(episode.subnodes, 0)) |
  CASE WHEN i IN derived THEN 'derived' ELSE 'stored' END]
WITH sum(size(derived)) AS derived, collect(objects) AS let_go

// An object that no slot points to is no longer part of the memory.
CALL (let_go) {
  UNWIND let_go AS objects
  UNWIND objects AS object
  WITH DISTINCT object
  WHERE NOT EXISTS { (object)--() }
  DELETE object
}
RETURN derived
