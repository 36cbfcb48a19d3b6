// Give some of a replacement's audits the keys that they will have under $to. Run it until it finds
// none. Under another label they do not clash with the old agent's. `transfer/reveal` changes it back.
//
// A long life has 100,000 audits. To change one's key takes 13 kB of a transaction's memory, since
// Neo4j rewrites the lists that are stored beside it. To change its label takes under 3 kB.
MATCH (audit:Audit)
WHERE audit.memgraph_id STARTS WITH $agent + '/' AND EXISTS { (:Agent)-[:AUDITED]->(audit) }
WITH audit LIMIT 2000
REMOVE audit:Audit
SET audit:HiddenAudit, audit.memgraph_id = $to + substring(audit.memgraph_id, size($agent))
RETURN count(*) AS staged
