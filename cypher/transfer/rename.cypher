// Move some nodes of a replacement to the key and the name of the agent that it replaces.
UNWIND $ids AS id
MATCH (node) WHERE elementId(node) = id
SET node.memgraph_id = $to + substring(node.memgraph_id, size($agent))
WITH node WHERE node:Agent OR node:Hearsay
SET node.name = replace(node.name, $suffix, ''), node.erasure = null
