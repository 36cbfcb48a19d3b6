"""Agents that are running: behaviour trees, and the HTTP service."""
