// What the agent has said or been told about a day, as far as it still holds that.
// $day = null: else all days.
MATCH (agent:Agent {memgraph_id: $agent})-[:HOLDS]->(bag)<-[:ABOUT]-(trace)
WHERE trace.about = coalesce($day, trace.about)
WITH agent, trace, trace.member_days[0] AS day
OPTIONAL MATCH (agent)-[:HEARD]->(hearsay {day: day, number: trace.claim})
MATCH (trace)-[:HAS_CHILD*0..]->(node)
UNWIND [node] + [(node)-[slot:SLOT]->() | slot] AS detail
RETURN trace.about AS about, detail.path AS path, day,
       CASE WHEN trace.claim IS NULL THEN 'said' ELSE 'told' END AS kind,
       hearsay.teller AS teller, trace.trust AS trust, detail.score AS score
ORDER BY about, path, day, teller
