"""A fit's folder, which keeps all that has been measured, so that the search can be resumed."""

import json
import logging
from collections.abc import Callable
from pathlib import Path
from shutil import copy
from typing import Any

from memgraph.engine import InputError
from memgraph.experiments.results import make_folder, write_all
from memgraph.loaders.documents import read_json

FORMAT = 1
_NAME = "search.json"
_EARLIER = ("journal.log", "parameters.toml", "rules.toml", "candidates.csv")
_log = logging.getLogger(__name__)


class FitFolder:
    def __init__(self, path: Path, setup: dict[str, Any]) -> None:
        """Refuses to resume with another setup, since the candidates could not be compared."""
        self.path, self._setup = path, json.loads(json.dumps(setup))
        self._measured: dict[str, Any] = {}
        make_folder(path)
        if (path / _NAME).exists():
            self._resume(read_json(path / _NAME))
        elif (path / _EARLIER[0]).exists():
            self._keep_earlier_fit()

    def has(self, key: object) -> bool:
        return json.dumps(key) in self._measured

    def measured(self, key: object, measure: Callable[[], Any]) -> Any:
        """What was found for a key, now or in an earlier run."""
        if not self.has(key):
            self._measured[json.dumps(key)] = measure()
            data = {"format": FORMAT, "setup": self._setup, "measured": self._measured}
            write_all(self.path, {_NAME: json.dumps(data).encode()})
        return self._measured[json.dumps(key)]

    def _resume(self, data: Any) -> None:
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise InputError(f"{self.path / _NAME} is no fit that this memgraph can resume")
        setup = self._setup
        if changed := [field for field in setup if setup[field] != data["setup"].get(field)]:
            raise InputError(
                f"the fit in {self.path} began with other settings ({', '.join(changed)});"
                " give the same ones to resume it, or another folder"
            )
        self._measured = data["measured"]

    def _keep_earlier_fit(self) -> None:
        """Release 0.1 judged its candidates through response rules, so they cannot be used."""
        kept = self.path / "0.1"
        if not kept.exists():
            make_folder(kept)
            for file in filter(Path.exists, (self.path / name for name in _EARLIER)):
                copy(file, kept)
        _log.warning("The search starts anew. The fit of release 0.1 is kept in %s", kept)
