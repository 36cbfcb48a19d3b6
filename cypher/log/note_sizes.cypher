// Note how many episodes and details some days of the log have, and how near they are to the limits.
UNWIND $sizes AS size
MATCH (day:LogDay {memgraph_id: $agent + '/' + size.day})
SET day.episodes = size.episodes, day.details = size.details, day.load = size.load
