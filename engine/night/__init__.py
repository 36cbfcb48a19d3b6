"""The present day's way into the memory, and the night that follows it."""

from memgraph.engine.night.catch_up import bring_up_to_date, uncount
from memgraph.engine.night.consolidation import (
    ConsolidationError,
    NightsCancelledError,
    consolidate,
)

__all__ = [
    "ConsolidationError",
    "NightsCancelledError",
    "bring_up_to_date",
    "consolidate",
    "uncount",
]
