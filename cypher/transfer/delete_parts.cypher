// Delete some parts that no checkpoint has any more, and the full copies that only they continued.
UNWIND $ids AS id
MATCH (part) WHERE elementId(part) = id
WITH collect(part) AS parts, collect([part] + [(part)-[:CONTINUES]->(copy) | copy]) AS groups
FOREACH (part IN parts | FOREACH (link IN [(part)-[link:CONTINUES]->() | link] | DELETE link))
WITH groups
UNWIND groups AS group
UNWIND group AS part
WITH DISTINCT part
WHERE NOT EXISTS { ()-[:SAVES|CONTINUES]->(part) }
DETACH DELETE part
