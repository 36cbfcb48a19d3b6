// Whether recall may supply the object of the cue's pair in some trees. Today's have no list of
// their contexts, and so have to be taken for any.
//
// Given: trees, names and pair.
pair IS NOT NULL AND size(names[pair.thing].contexts) > 0 AND (0 IN names[pair.thing].contexts
  OR any(tree IN trees WHERE tree.contexts IS NULL OR any(key IN tree.contexts WHERE key IN names[pair.thing].contexts)))
