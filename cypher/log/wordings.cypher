// The stable names of some wordings.
UNWIND $keys AS key
MATCH (wording:Wording {memgraph_id: $agent + '/' + key})
RETURN key, wording.stands_for AS name
