// The fate of each detail of some episodes.
UNWIND $keys AS key
MATCH (audit:Audit {memgraph_id: $agent + '/' + key})
RETURN key, audit.path AS paths, audit.derived AS derived, audit.forgotten AS forgotten
