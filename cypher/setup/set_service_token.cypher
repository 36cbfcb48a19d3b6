// Give the store a token, unless it has one that is to stay. The lock makes two first callers agree.
MATCH (store:MemgraphStore {memgraph_id: 'store'})
SET store.lock = true
REMOVE store.lock
WITH store
SET store.service_token = CASE WHEN $renew THEN $token ELSE coalesce(store.service_token, $token) END
RETURN store.service_token AS token
