// Delete some of the audits and receipts up to a day. Run it until it finds none.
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
