// Choose the cheaper way to the episodes. The usual one is back through the days. An object that
// recall never supplies has to be stored, so its own slots lead to every match, however old. But an
// object in many slots is likely to be in a recent day, so if few answers are wanted, the last
// fortnight is tried first. The caller asks again if that was not enough.
//
// An action that recall never supplies has its links likewise. If n of N episodes have it, the
// days give a match in every N / n, so the links are the shorter way while n * n is below N.
//
// Gives: route, and the `object` or the `action` that it starts from.
OPTIONAL MATCH (object:Object {memgraph_id: $agent + '/' + never_supplied})
WITH *, COUNT { (object)<-[:SLOT]-() } > 32 AS is_common, head([name IN names
  WHERE name.action IS NOT NULL AND size(name.contexts) = 0 AND name.node.weekdays IS NULL | name.node]) AS action
OPTIONAL MATCH (top:Schema {memgraph_id: $agent + '/#0'})
WITH *, COUNT { (action)<-[:HAS_ACTION]-() } AS links,
     coalesce(top.episodes, top.count) * ($until - $since + 1.0) / $present AS episodes_in_span
WITH *, CASE
  WHEN size(unknown) > 0 OR size(goals) = 0 THEN 'none'
  WHEN never_supplied IS NULL OR is_common AND $last_bag - $since <= 14 THEN
    CASE WHEN action IS NOT NULL AND (links <= 32 OR links * links < episodes_in_span) THEN 'links' ELSE 'all days' END
  WHEN $recent_first AND is_common THEN 'recent days'
  ELSE 'slots' END AS route
