// How far the agent now trusts each person, by the rule `trust`.
MATCH (:Agent {memgraph_id: $agent})-[relation:RELATES_TO]->(person)
RETURN person.name AS name, (INCLUDE rules/trust) AS trust
