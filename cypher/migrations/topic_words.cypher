// Each topic's stems, with what is left of the words that they came from.
MATCH (:Agent {memgraph_id: $agent})-[:HOLDS]->()-[:KEEPS]->(text:Verbatim)
WHERE text.topic IS NOT NULL
RETURN $agent + '/' + text.topic AS key, text.text AS words, null AS stems
UNION ALL
MATCH (topic:Topic) WHERE topic.memgraph_id STARTS WITH $agent + '/'
RETURN topic.memgraph_id AS key,
       reduce(words = topic.phrase, word IN topic.keywords | words + ' ' + word) AS words,
       topic {.stems, .outline, .negated} AS stems
