"""Brings what a release has stored to today's format, and knows what its exports lack."""

from memgraph.engine.migrations.exports import checked_for_end, has_closing_row
from memgraph.engine.migrations.formats import FORMAT, is_set_up, set_up, upgrade

__all__ = ["FORMAT", "checked_for_end", "has_closing_row", "is_set_up", "set_up", "upgrade"]
