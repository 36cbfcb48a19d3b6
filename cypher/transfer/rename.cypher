// Move some of an agent's nodes from its key to the key $to.
UNWIND $ids AS id
MATCH (node) WHERE elementId(node) = id
SET node.memgraph_id = $to + substring(node.memgraph_id, size($agent))
