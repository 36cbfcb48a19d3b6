// What each topic says of its texts.
MATCH (topic:Topic)
WHERE topic.memgraph_id STARTS WITH $agent + '/'
WITH topic, substring(topic.memgraph_id, size($agent) + 1) AS key ORDER BY topic.first_day, key
RETURN elementId(topic), key, topic.count, topic.days, topic.first_day, topic.last_day, topic.phrase,
       topic.keywords, topic.speaker, topic.people[..3],
       CASE WHEN 2 * topic.places_counts[0] > topic.count THEN topic.places[0] END AS place,
       CASE WHEN 3 * topic.parts_counts[0] >= 2 * topic.count THEN topic.parts[0] END AS part,
       topic.last_numbers, topic.secret IS NOT NULL AS is_secret
