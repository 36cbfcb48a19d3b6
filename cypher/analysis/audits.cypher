// The score and the fate of each detail of some episodes.
UNWIND $keys AS key
MATCH (audit:Audit {memgraph_id: $agent + '/' + key})
WITH key, audit, audit.count AS count, audit.cases AS cases
RETURN key, audit {
  .members, .path, .score, .derived, .forgotten,
  probability: [i IN range(0, coalesce(size(count), 0) - 1) | count[i] / cases[i]]
} AS audit
