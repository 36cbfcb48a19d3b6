// The texts that some days still hold, from the one with the number $first on.
UNWIND range($since, $until) AS day
MATCH (:Chronobag {memgraph_id: $agent + '/0/' + day})-[:KEEPS]->(text:Verbatim)
WHERE text.number >= $first
WITH day, text ORDER BY day, text.number
RETURN elementId(text), day, text.number, text.clock, text.text, text.speaker, text.location,
       text.topic, text.score, text.salience, text.attention, text.secret, text.about
