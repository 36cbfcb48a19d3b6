// A replacement has got its key. Now it gets its name, also in the claims that it has heard,
// and its audits get their label back.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.name = $name, agent.replacement_token = null,
    agent.branch = coalesce($branch, toInteger(rand() * 1e15))
WITH agent
CALL (agent) {
  MATCH (agent)-[:AUDITED]->(audit)
  // With the label in the pattern, Neo4j would start from all agents' hidden audits.
  WHERE 'HiddenAudit' IN labels(audit) AND audit.memgraph_id IS NOT NULL
  REMOVE audit:HiddenAudit
  SET audit:Audit
}
MATCH (agent)-[:HEARD]->(claim:Hearsay)
WHERE claim.name CONTAINS $hidden_name
SET claim.name = replace(claim.name, $hidden_name, $name)
