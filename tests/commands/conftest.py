import json
import sys
from dataclasses import dataclass

import pytest

from memgraph.cli import main


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(login, cypher, monkeypatch, capsys, tmp_path):
    """Runs a command line against the shared server, in an empty folder."""
    monkeypatch.delenv("MEMGRAPH_STORE")
    monkeypatch.setenv("NEO4J_URI", login.uri)
    monkeypatch.setenv("NEO4J_PASSWORD", login.password)
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        monkeypatch.setattr(sys, "argv", ["memgraph", *line.split(), *map(str, more)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Outcome(stopped.value.code, *capsys.readouterr())

    return run
