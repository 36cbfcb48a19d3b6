"""Keeps some of the store's disk free. Neo4j can damage its transaction log on a full one."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from memgraph.support.errors import ServerError

_MB = 1 << 20


@dataclass(frozen=True)
class Disk:
    folder: Path
    min_free_mb: int

    def is_low(self) -> bool:
        return self._free_mb() < self.min_free_mb

    def refusal(self) -> ServerError:
        return ServerError(
            f"the disk of {self.folder} has {self._free_mb():,} MB free, and memgraph stops writing"
            f" below {self.min_free_mb:,} MB, since a full disk can damage the store. Free some"
            " space and try again, or lower MEMGRAPH_MIN_FREE_MB"
        )

    def _free_mb(self) -> int:
        return shutil.disk_usage(self.folder).free // _MB
