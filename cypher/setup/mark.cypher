// Mark the database as set up, once its constraints exist.
MERGE (store:MemgraphStore {memgraph_id: 'store'})
ON CREATE SET store.format = $format, store.name = 'memgraph'
