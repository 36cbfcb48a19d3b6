// Put some texts into the present chronobag, word for word.
MATCH (:Agent {memgraph_id: $agent})-[:PRESENT]->(bag)
UNWIND $texts AS properties
CREATE (bag)-[:KEEPS]->(text:Verbatim)
SET text = properties
