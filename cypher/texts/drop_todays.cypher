// Take the present day's texts out of the memory again.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->()-[:KEEPS]->(text:Verbatim)
DETACH DELETE text
RETURN count(*) AS dropped
