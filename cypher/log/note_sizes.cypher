// Note how many episodes and details some days of the log have.
UNWIND $sizes AS size
MATCH (day:LogDay {memgraph_id: $agent + '/' + size.day})
SET day.episodes = size.episodes, day.details = size.details
