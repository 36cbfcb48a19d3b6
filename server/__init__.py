"""Fetches and runs a Neo4j Community server for a store folder."""

from memgraph.server.local import Credentials, Server, ServerStatus, open_store

__all__ = ["Credentials", "Server", "ServerStatus", "open_store"]
