// Checkpoints share their copies, so whoever changes or reads one locks them all, before any agent.
MATCH (store:MemgraphStore {memgraph_id: 'store'})
SET store.lock = true
REMOVE store.lock
