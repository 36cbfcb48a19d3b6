// Make an agent one that is only waiting to be deleted. Whoever was waiting for its lock finds no
// state there, and looks again.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent = {memgraph_id: $agent, replacement_token: 0}
WITH agent

// Its audits free their keys by changing their label: see `transfer/stage_audits`.
CALL (agent) {
  MATCH (agent)-[:AUDITED]->(audit:Audit)
  WHERE audit.memgraph_id STARTS WITH $agent + '/'
  REMOVE audit:Audit
  SET audit:HiddenAudit
}
MATCH (agent)-[link:KNOWS]->(:SchemaBag)
DELETE link
