"""Results go to stdout, and all else to stderr. Users' text is never read as markup."""

import dataclasses
import io
import json
import logging
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_PIPE_WIDTH = 200


class _LogToStderr(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        is_warning = record.levelno >= logging.WARNING
        tell("Warning: " * is_warning + record.getMessage(), style="yellow" if is_warning else "")


def set_up() -> None:
    logger = logging.getLogger("memgraph")
    logger.setLevel(logging.INFO)
    logger.handlers = [_LogToStderr()]
    logging.getLogger("neo4j").addHandler(logging.NullHandler())
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would write a file or a pipe in its code page, which lacks most letters.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    if not out.is_terminal:
        out.width = max(out.width, _PIPE_WIDTH)


def plain(text: object, style: str = "") -> Text:
    """Text with its control characters spelt out, so that a name cannot, say, clear the screen."""
    return Text(_CONTROL.sub(lambda found: repr(found[0])[1:-1], str(text)), style)


def say(text: str = "", style: str = "") -> None:
    out.print(plain(text, style), soft_wrap=True)


def tell(text: str, style: str = "") -> None:
    err.print(plain(text, style), soft_wrap=True)


def show(renderable: RenderableType) -> None:
    out.print(renderable)


def show_json(result: object) -> None:
    """JSON has no NaN or infinity, so they become null."""
    data = json.loads(json.dumps(result, default=_as_json), parse_constant=lambda name: None)
    print(json.dumps(data, indent=2))


def show_data(
    results: Sequence[object], as_json: bool, as_csv: bool, kind: type | list[str] | None = None
) -> bool:
    """Print results in the format that was asked for, and say whether one was.

    `kind`, their class or their columns, gives an empty table its header.
    """
    if as_json:
        show_json(results)
    elif as_csv:
        from memgraph.views.frames import write_csv

        write_csv(results, sys.stdout, kind)
    return as_json or as_csv


def conclude(result: object, as_json: bool, message: str) -> None:
    if as_json:
        show_json(result)
    else:
        say(message)


def listing(names: Sequence[str]) -> str:
    return ", ".join(names) if 0 < len(names) <= 5 else counted(len(names), "agent")


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """Numbers stand to the right, and None is a dash."""
    cells = [list(row) for row in rows]
    result = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, name in enumerate(header):
        is_number = all(_is_number(row[index]) for row in cells)
        result.add_column(plain(name), justify="right" if is_number else "left", overflow="fold")
    for row in cells:
        result.add_row(*(plain(_cell(value)) for value in row))
    return result


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def share(part: int, whole: int) -> str | None:
    return f"{part / whole:.0%}" if whole else None


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    from rich import progress

    name = progress.TextColumn("{task.description}", markup=False)
    columns = (name, progress.BarColumn(), progress.MofNCompleteColumn())
    with progress.Progress(*columns, progress.TimeRemainingColumn(), console=err, transient=True,
                           redirect_stdout=False, disable=not err.is_terminal) as bar:  # fmt: skip
        task = bar.add_task("", visible=False)
        yield lambda title, done, total: bar.update(
            task, description=plain(title).plain, completed=done, total=total, visible=True
        )


def _as_json(value: object) -> object:
    if not dataclasses.is_dataclass(value):
        return str(value)
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


def _is_number(value: object) -> bool:
    return value is None or isinstance(value, int | float) or str(value).endswith("%")


def _cell(value: object) -> str:
    return "-" if value is None else f"{value:,}" if type(value) is int else str(value)
