// Take some days out of the log, so that they can be written anew.
UNWIND $days AS number
MATCH (:LogDay {memgraph_id: $agent + '/' + number})-[:HAS_PAGE*0..1]->(node)
DETACH DELETE node
