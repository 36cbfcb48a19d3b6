// Give an agent's receipts, and the tokens of its live writes, to another.
MATCH (agent:Agent {memgraph_id: $agent})
MATCH (other:Agent {memgraph_id: $to})
SET other += agent {.retried_tokens, .kept_tokens}
WITH count(*) AS agents
MATCH (receipt:Receipt)
WHERE receipt.memgraph_id STARTS WITH $agent + '/'
SET receipt.memgraph_id = $to + substring(receipt.memgraph_id, size($agent))
