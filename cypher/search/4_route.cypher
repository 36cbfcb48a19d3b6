// Choose the cheaper way to the episodes. The usual one is back through the days. An object that
// recall never supplies has to be stored, so its own slots lead to every match, however old. But an
// object in many slots is likely to be in a recent day, so if few answers are wanted, the last
// fortnight is tried first. The caller asks again if that was not enough.
OPTIONAL MATCH (object:Object {memgraph_id: $agent + '/' + never_supplied})
WITH *, COUNT { (object)<-[:SLOT]-() } > 32 AS is_common
WITH *, CASE
  WHEN size(unknown) > 0 OR size(goals) = 0 THEN 'none'
  WHEN never_supplied IS NULL OR is_common AND $last_bag - $since <= 14 THEN 'all days'
  WHEN $recent_first AND is_common THEN 'recent days'
  ELSE 'slots' END AS route
