// Delete some nodes that this transaction has found.
UNWIND $ids AS id
MATCH (node) WHERE elementId(node) = id
DETACH DELETE node
