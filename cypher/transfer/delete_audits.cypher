// Delete some of a discarded agent's audits. Run it until it finds none.
MATCH (agent:Agent {memgraph_id: $agent})
SET agent.lock = true
REMOVE agent.lock
WITH agent
MATCH (agent)-[:AUDITED]->(audit)
// With the label in the pattern, Neo4j would start from all agents' hidden audits.
WHERE 'HiddenAudit' IN labels(audit) AND audit.memgraph_id IS NOT NULL
WITH audit LIMIT 2000
WITH collect(audit) AS audits
FOREACH (audit IN audits | DETACH DELETE audit)
RETURN size(audits) AS deleted
