// Delete some of the audits and receipts up to a day. Run it until it finds none. No later
// checkpoint may build on a full copy that still has them.
MATCH (agent:Agent {memgraph_id: $agent})
INCLUDE parts/drop_copy_link
WITH agent
CALL () {
  MATCH (audit:Audit)
  WHERE audit.memgraph_id STARTS WITH $agent + '/' AND audit.last_day <= $until
  RETURN audit AS node
  UNION ALL
  MATCH (receipt:Receipt)
  WHERE receipt.memgraph_id STARTS WITH $agent + '/' AND receipt.day <= $until
  RETURN receipt AS node
}
WITH node LIMIT 10000
DETACH DELETE node
RETURN count(*) AS deleted
