// The whole schema bag. It is meant for export, and is too large for Browser to draw.
MATCH (node:Schema)
WHERE node.memgraph_id STARTS WITH $agent + '/'
OPTIONAL MATCH link = (node)-[:EXPECTS|OPENS|HAS_SLOT|HAS_CONTENT|OF]->(:Schema)
RETURN node, link
