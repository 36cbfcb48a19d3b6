// An object's life: every place in the memory that still points to it.
// $object = null: else the one in the most slots.
// $level = 0: from 0 to 3, or null for all.
MATCH (object:Object)
WHERE object.memgraph_id STARTS WITH $agent + '/' AND object.name = coalesce(toString($object), object.name)
WITH object ORDER BY COUNT { (object)<-[:SLOT]-() } DESC, object.name LIMIT 1
MATCH branch = (object)<-[:SLOT]-()<-[:HAS_CHILD*0..]-()<-[:CONTAINS]-(bag)
WHERE bag.level = coalesce($level, bag.level)
RETURN branch
