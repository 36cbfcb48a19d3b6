# Sourced by the image's entry point, which sets neo4j_admin_cmd. Only a first start takes it.
$neo4j_admin_cmd dbms set-initial-password -- "$MEMGRAPH_PASSWORD"
