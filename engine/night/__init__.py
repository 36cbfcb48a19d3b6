"""The night: its passes, and the consolidation that runs them."""

from memgraph.engine.night.consolidation import (
    ConsolidationError,
    NightsCancelledError,
    consolidate,
)

__all__ = ["ConsolidationError", "NightsCancelledError", "consolidate"]
