// Mark the database as set up for a format, once its constraints exist.
MERGE (store:MemgraphStore {memgraph_id: 'store'})
SET store.format = $format, store.name = 'memgraph'
