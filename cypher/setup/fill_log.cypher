// Write a text that means nothing, or remove it again. Either makes the transaction log grow.
MERGE (store:MemgraphStore {memgraph_id: 'store'})
SET store.filler = $text
