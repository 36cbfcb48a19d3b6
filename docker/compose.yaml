# Neo4j for memgraph, and the command line beside it. Set NEO4J_PASSWORD (8 characters or more):
#
#   docker compose -f docker/compose.yaml up --detach --wait neo4j
#   docker compose -f docker/compose.yaml run --rm memgraph demo
name: memgraph-episodic
services:
  neo4j:
    image: neo4j:5.26.30-community
    environment:
      # The image's NEO4J_AUTH cannot hold a password with "/". The image runs this script instead,
      # just before it starts Neo4j.
      EXTENSION_SCRIPT: /set-password.sh
      MEMGRAPH_PASSWORD: ${NEO4J_PASSWORD:?choose a password of 8 characters or more}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:;
        connect-src 'self' ws://localhost:* http://localhost:*; frame-ancestors 'none'
    ports:
      - 127.0.0.1:${NEO4J_HTTP_PORT:-7474}:7474
      - 127.0.0.1:${NEO4J_BOLT_PORT:-7687}:7687
    volumes:
      - data:/data
      - ./set-password.sh:/set-password.sh:ro
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://localhost:7474"]
      interval: 2s
      retries: 60

  memgraph:
    profiles: [cli]
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD}
    volumes:
      - ${MEMGRAPH_LOGS:-..}:/logs:ro
    depends_on:
      neo4j:
        condition: service_healthy

volumes:
  data:
