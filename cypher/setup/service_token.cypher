// The token of the store's HTTP service. There is no row until one has been made.
MATCH (store:MemgraphStore {memgraph_id: 'store'})
WHERE store.service_token IS NOT NULL
RETURN store.service_token AS token
