"""Keeps some of the store's disk free. Neo4j can damage its transaction log on a full one."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic

from memgraph.support.errors import DiskFullError

_MB = 1 << 20
_AMPLE_MB = 2000


@dataclass
class Disk:
    folder: Path
    min_free_mb: int
    transaction_logs: Path
    _ample_until: float = field(default=0, init=False)

    def is_low(self) -> bool:
        """While there is ample room, the disk is asked only ten times a second."""
        if monotonic() < self._ample_until:
            return False
        spare = self._free_mb() - self.min_free_mb
        if spare > _AMPLE_MB:
            self._ample_until = monotonic() + 0.1
        return spare < 0

    def refusal(self) -> DiskFullError:
        return DiskFullError(
            f"the disk of {self.folder} has {self._free_mb():,} MB free, and memgraph stops writing"
            f" below {self.min_free_mb:,} MB, since a full disk can damage the store. Free some"
            " space outside the store and try again, or lower MEMGRAPH_MIN_FREE_MB. Pruning,"
            " erasing and deleting free none: they write too, and Neo4j's files do not shrink"
        )

    def _free_mb(self) -> int:
        return shutil.disk_usage(self.folder).free // _MB
