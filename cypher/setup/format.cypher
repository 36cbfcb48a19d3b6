// The store's format version. There is no row if memgraph has never used this database.
MATCH (store:MemgraphStore {memgraph_id: 'store'})
RETURN store.format AS format
