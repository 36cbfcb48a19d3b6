"""Aliases from a table with the columns `wording` and `name`."""

import os
from pathlib import Path

from memgraph.engine import InputError
from memgraph.loaders import table, workbooks
from memgraph.support.errors import located
from memgraph.support.files import origin
from memgraph.support.values import checked_name, folded

_COLUMNS = ("wording", "name")


def load_aliases(path: str | os.PathLike[str]) -> dict[str, str]:
    """From CSV or Excel, for `Naming`."""
    file = Path(path)
    rows = workbooks.excel_rows if workbooks.is_workbook(file) else table.csv_rows
    aliases: dict[str, tuple[str, str]] = {}
    try:
        for number, row in rows(file, _COLUMNS):
            _add(aliases, row, origin(file, number))
    except table.NoHeaderError:
        raise InputError(f'{file}: found no header row with "wording" and "name"') from None
    for wording, name in aliases.values():
        if (further := aliases.get(folded(name), (name, name))[1]) != name:
            raise InputError(f'{file}: "{wording}" stands for "{name}", but that for "{further}"')
    return dict(aliases.values())


def _add(aliases: dict[str, tuple[str, str]], row: table.Cells | str, where: str) -> None:
    try:
        if isinstance(row, str):
            raise InputError(row)
        cells = {column.lower(): value for column, value in row.items()}
        wording, name = (checked_name(cells.get(c, ""), f'"{c}"') for c in _COLUMNS)
        if (earlier := aliases.setdefault(folded(wording), (wording, name))[1]) != name:
            raise InputError(f'"{wording}" already stands for "{earlier}"')
    except InputError as error:
        raise located(where, error) from None
