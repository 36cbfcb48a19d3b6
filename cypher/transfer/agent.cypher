// An agent's own node, in the form of `transfer/nodes`.
MATCH (node:Agent {memgraph_id: $agent})
RETURN elementId(node) AS id, labels(node) AS labels, properties(node) AS properties
