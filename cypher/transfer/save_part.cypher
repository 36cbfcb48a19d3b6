// Add a part of one agent's saved graph to a checkpoint.
MATCH (checkpoint:Checkpoint {memgraph_id: $name})
CREATE (checkpoint)-[:SAVES]->(:SavedAgent {name: $agent, number: $number, day: $day, data: $data})
