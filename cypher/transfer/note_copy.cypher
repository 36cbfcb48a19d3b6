// Note that an agent lives on from the full copy that a checkpoint has or continues. $token is that
// of the copy as the caller read it, since the checkpoint may have been saved anew.
MATCH (agent:Agent {memgraph_id: $agent})
INCLUDE parts/drop_copy_link
WITH agent
MATCH (:Checkpoint {memgraph_id: $name})-[:SAVES]->()-[:CONTINUES*0..1]->(part:SavedAgent {name: agent.name, token: $token})
CREATE (agent)-[:COPIED_AS {birth: $birth}]->(part)
