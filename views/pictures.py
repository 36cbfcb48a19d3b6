"""What pictures in files have in common."""

import os
from pathlib import Path

from matplotlib.figure import Figure

from memgraph.engine import InputError
from memgraph.support.files import written_whole

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
"""Okabe and Ito's, which people who are colour-blind can tell apart."""


def save(figure: Figure, path: str | os.PathLike[str]) -> None:
    """In the format that the file's ending asks for."""
    file = Path(path)
    if (kind := file.suffix.lower().removeprefix(".")) not in ("png", "svg", "pdf"):
        raise InputError(f"cannot draw {file}: end its name in .png, .svg or .pdf")
    with written_whole(file) as opened:
        figure.savefig(opened, format=kind, dpi=110)
