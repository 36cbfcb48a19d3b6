// Give an agent's receipts to another.
MATCH (receipt:Receipt)
WHERE receipt.memgraph_id STARTS WITH $agent + '/'
SET receipt.memgraph_id = $to + substring(receipt.memgraph_id, size($agent))
