// Who told whom, over all agents: each telling of the claims that contain some text, in order.
// $text = "": such as a name or an action, in any case. Else all claims.
MATCH (listener:Agent)-[:HEARD]->(hearsay:Hearsay)
WHERE listener.memgraph_id IS NOT NULL AND toLower(hearsay.name) CONTAINS toLower(toString($text))
RETURN hearsay.name AS claim, hearsay.teller AS teller, listener.name AS listener,
       hearsay.day AS day, listener.start + duration({days: hearsay.day - 1}) AS date
ORDER BY claim, date, day, listener
