// Walk the tree, and keep it if it has each name that its gist lacks. "Eat" and "lobster" are both
// common where "ate lobster" is rare. So if the cue is an action with an object that cannot be
// supplied here, that object must be on the action's own trace.
WITH day, portion, place, bag, episode, gist, of_gist, [episode] AS trees
WHERE CASE WHEN pair IS NULL OR of_gist.may_supply_object OR (INCLUDE search/may_supply_object)
  THEN all(i IN of_gist.lacks WHERE (INCLUDE search/has_name))
  ELSE of_gist.has_pair OR (INCLUDE search/has_pair) END
