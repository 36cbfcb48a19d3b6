// Constraints bind only `memgraph_id`, so a user's own nodes with these labels are unaffected.
CREATE CONSTRAINT memgraph_store IF NOT EXISTS FOR (n:MemgraphStore) REQUIRE n.memgraph_id IS UNIQUE;
CREATE CONSTRAINT memgraph_agent IF NOT EXISTS FOR (n:Agent) REQUIRE n.memgraph_id IS UNIQUE;
CREATE CONSTRAINT memgraph_log_day IF NOT EXISTS FOR (n:LogDay) REQUIRE n.memgraph_id IS UNIQUE;
CREATE CONSTRAINT memgraph_wording IF NOT EXISTS FOR (n:Wording) REQUIRE n.memgraph_id IS UNIQUE;
CREATE CONSTRAINT memgraph_receipt IF NOT EXISTS FOR (n:Receipt) REQUIRE n.memgraph_id IS UNIQUE;
CREATE CONSTRAINT memgraph_audit IF NOT EXISTS FOR (n:Audit) REQUIRE n.memgraph_id IS UNIQUE;
CREATE CONSTRAINT memgraph_chronobag IF NOT EXISTS FOR (n:Chronobag) REQUIRE n.memgraph_id IS UNIQUE;
CREATE CONSTRAINT memgraph_object IF NOT EXISTS FOR (n:Object) REQUIRE n.memgraph_id IS UNIQUE;
CREATE CONSTRAINT memgraph_checkpoint IF NOT EXISTS FOR (n:Checkpoint) REQUIRE n.memgraph_id IS UNIQUE;
CREATE CONSTRAINT memgraph_topic IF NOT EXISTS FOR (n:Topic) REQUIRE n.memgraph_id IS UNIQUE;
CREATE CONSTRAINT memgraph_world IF NOT EXISTS FOR (n:World) REQUIRE n.memgraph_id IS UNIQUE;
CREATE CONSTRAINT memgraph_schema IF NOT EXISTS FOR (n:Schema) REQUIRE n.memgraph_id IS UNIQUE
