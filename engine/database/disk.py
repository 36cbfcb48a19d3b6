"""Keeps some of the store's disk free. Neo4j can damage its transaction log on a full one."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic

from memgraph.support.errors import DiskFullError

_MB = 1 << 20
_AMPLE_MB = 10_000
"""More than any one commit takes with the default heap."""
_BYTES_A_CHARACTER, _BYTES_A_CHANGE = 4, 200
"""With some to spare. Neo4j writes each record twice, to its log and to its store."""


def bytes_needed(parameters: Mapping[str, object], changes: int = 0) -> int:
    """The room that a query may take if it stores all of its parameters."""
    sent = json.dumps(parameters, default=lambda one: " " * len(one) if type(one) is bytes else "")
    return _BYTES_A_CHARACTER * len(sent) + _BYTES_A_CHANGE * changes


@dataclass
class Disk:
    folder: Path
    min_free_mb: int
    transaction_logs: Path
    _ample_until: float = field(default=0, init=False)

    def is_ample(self) -> bool:
        """While it is, the disk is asked only ten times a second."""
        if monotonic() >= self._ample_until and self._free_mb() - self.min_free_mb > _AMPLE_MB:
            self._ample_until = monotonic() + 0.1
        return monotonic() < self._ample_until

    def is_low(self, needed: int = 0) -> bool:
        """Whether it is below the margin, or would be after so many more bytes."""
        return not self.is_ample() and self._free_mb() - needed // _MB < self.min_free_mb

    def refusal(self, needed: int = 0) -> DiskFullError:
        this = f", this write may need {needed // _MB:,} MB or more" if needed >= _MB else ""
        return DiskFullError(
            f"the disk of {self.folder} has {self._free_mb():,} MB free{this}, and memgraph stops"
            f" writing below {self.min_free_mb:,} MB, since a full disk can damage the store. Free"
            " some space outside the store and try again, or lower MEMGRAPH_MIN_FREE_MB. Pruning,"
            " erasing and deleting free none: they write too, and Neo4j's files do not shrink"
        )

    def _free_mb(self) -> int:
        return shutil.disk_usage(self.folder).free // _MB
