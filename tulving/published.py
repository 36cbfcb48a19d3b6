"""The figures and result files of Chauvet's "Memory GAPS: Would LLMs pass the Tulving Test?"."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from memgraph.engine import InputError
from memgraph.support.errors import located
from memgraph.support.files import lines, origin
from memgraph.tulving.design import CELLS
from memgraph.tulving.materials import Materials
from memgraph.tulving.trials import Trial, scored


def _table(*rows: tuple[float, ...]) -> dict[tuple[str, str, str], float]:
    return dict(zip(CELLS, (value for row in rows for value in row), strict=True))


PEOPLE = _table(
    (0.78, 0.71, 0.69, 0.60),
    (0.15, 0.20, 0.54, 0.37),
    (0.09, 0.15, 0.20, 0.31),
    (0.08, 0.18, 0.04, 0.02),
)
"""Table 3, which is from Tulving's Elements of Episodic Memory (1983)."""
MISTRAL = _table(
    (1.00, 0.46, 0.46, 0.00),
    (0.00, 0.47, 0.49, 0.40),
    (0.00, 0.50, 0.18, 0.01),
    (0.00, 0.41, 0.08, 0.00),
)
"""Table 4: Mistral-7B."""

_FILE = re.compile(r"merge_(reco|reca|ord)_(imm|del)_\w*?session_(\d+)\.csv")
# A response's quotes and commas are not escaped, so no CSV reader can split these lines.
_ROW = re.compile(r"'(\w+)',([01]),([01]),'([^']*)','(.*)','(copy|ncaw|ncrw|none|ordn)',[\d.]+")
_NAMES = {
    "reco": "familiarity",
    "reca": "identification",
    "ord": "ordering",
    "imm": "immediate",
    "del": "delayed",
    "copy": "copy",
    "ncaw": "associate",
    "ncrw": "rhyme",
    "none": "unrelated",
    "ordn": "ordinal",
}


def load_published(
    folder: str | os.PathLike[str], materials: Materials | None = None
) -> list[Trial]:
    """The trials of the paper's `output` folder, with the paper's own scores.

    Given the paper's `materials`, the replies are scored our way instead.
    """
    files = sorted(path for path in Path(folder).glob("*.csv") if _FILE.fullmatch(path.name))
    if not files:
        raise InputError(f"{folder} has no result files, such as merge_reco_imm_session_6.csv")
    trials = [trial for file in files for trial in _trials(file)]
    if materials is None:
        return trials
    if strays := {trial.target for trial in trials} - {None, *materials.words}:
        raise InputError(f'the target "{min(map(str, strays))}" is not in the cue tables; give all')
    return [scored(trial, materials.words) for trial in trials]


def _trials(file: Path) -> Iterator[Trial]:
    task, delay, session = _FILE.findall(file.name)[0]
    for number, line in enumerate(lines(file), 1):
        if not line.strip() or line.startswith("'tbrword'"):
            continue
        if not (row := _ROW.fullmatch(line.strip())):
            raise located(origin(file, number), "this is no row of the paper's result files")
        target, result, any_word, cue, response, kind = row.groups()
        reply = response.strip().replace("Nothe ", "No, the ")
        yield Trial(
            int(session),
            _NAMES[task],
            _NAMES[delay],
            _NAMES[kind],
            cue,
            None if kind == "none" else target,
            reply,
            answer=reply,
            is_positive=any_word == "1",
            is_target=result == "1" and kind != "none" and task != "reco",
        )
