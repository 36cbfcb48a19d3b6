// Give tonight's new chronobags their time pointers.
UNWIND range(0, 3) AS level
MATCH (bag:Chronobag {memgraph_id: $agent + '/' + level + '/' + $day})
MATCH (bag)-[:CONTAINS|HAS_CHILD*0..]->(parent)-[:CONTAINS|HAS_CHILD]->(node)
INCLUDE parts/link_siblings
