"""Brings what a release has stored to today's format. No other code knows of older ones."""

from memgraph.engine.migrations.formats import FORMAT, is_set_up, set_up, upgrade

__all__ = ["FORMAT", "is_set_up", "set_up", "upgrade"]
