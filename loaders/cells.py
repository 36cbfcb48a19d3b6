"""What a table's cells say: lists, numbers and names as people and programs write them."""

import ast
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any

from memgraph.engine import InputError
from memgraph.loaders.table import NO_VALUE

_LIST = re.compile(r"""[\[(]\s*["'{].*|\[[^>\]]*,[^>\]]*\]""", re.DOTALL)
_OTHER_LIST = re.compile(r"""\[\s*\]|\{\s*["'].*["'\d]\s*\}|c\(\s*["'].*\)""", re.DOTALL)
"""An empty list, a set or a dict of Python, and a vector of R."""
_QUOTED = re.compile(r"""('(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?)(\s+(?=["']))?""")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2},\d{3}")
_THOUSANDS_POINT = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_SHORT_NAME = r"\s*[^\s;|,.!?]+(?: [^\s;|,.!?]+){0,3} *"
_SEVERAL = re.compile(rf"{_SHORT_NAME}(?:(?:[;|]|\r?\n){_SHORT_NAME})+")
_PERHAPS_SEVERAL = re.compile(rf"{_SHORT_NAME}(?:,{_SHORT_NAME})+")
_TAKEN_AS_ONE = "and is taken as one name. If it lists several, give each a row"
_HAS_COMMAS = f"a name has commas, {_TAKEN_AS_ONE}"
_HAS_MARKS = f"a name has a semicolon, a bar or a line break, {_TAKEN_AS_ONE}"


def is_list(text: str) -> bool:
    return bool(_LIST.fullmatch(text.strip()))


def has_several(text: str) -> bool:
    """Whether the whole cell is a list, or the like, as a program writes it."""
    cell = text.strip()
    return cell.endswith(("]", ")", "}")) and (is_list(cell) or bool(_OTHER_LIST.fullmatch(cell)))


def may_be_empty(text: object) -> bool:
    """Programs write these for an empty cell. People type N/A."""
    return isinstance(text, str) and text in NO_VALUE and text.lower() != "n/a"


def literal(text: str, field: str) -> Any:
    """A list or a dict in a cell, as pandas or R write them. NumPy leaves the commas out."""
    spelt = re.sub(r"^c(\(.*)\)$", r"\1,)", text.strip())
    try:
        return ast.literal_eval(_QUOTED.sub(lambda one: one[1] + "," * bool(one[2]), spelt))
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        raise InputError(f'"{field}" needs quotes around each name: {text!r:.60}') from None


def plain_spaces(cell: Any) -> Any:
    """Text pasted from the web has no-break spaces, which would make a second, look-alike name."""
    return cell.replace("\xa0", " ") if isinstance(cell, str) else cell


def one_object(cell: Any, column: str) -> Any:
    if isinstance(cell, str) and has_several(cell):
        raise InputError(
            f'"{column}" holds one object, and {cell!r:.60} is a list; give each item a slot or a'
            " row of its own"
        )
    return plain_spaces(cell)


def one_name(cell: Any) -> Any:
    """A cell that must name one goal or action. `["cook; eat"]` is the name `cook; eat`."""
    if not isinstance(cell, str):
        return cell
    cell = plain_spaces(cell)
    if not (cell.startswith("[") and is_list(cell)):
        return cell
    names = literal(cell, "the cell")
    if isinstance(names, list) and len(names) == 1:
        return names[0]
    raise _lists_several(cell)


class Listings:
    """Tells a name such as `Greet|Ann` from a list such as `cook; eat`, by the rest of its file.

    It is a name if some trace of the file has several steps, so that its rows are single actions,
    or if its first two rows are spelt like that. So more rows never turn a name into a list. A name
    with commas is never refused.
    """

    def __init__(self, traces: Callable[[], Iterable[Sequence[Any]]]) -> None:
        """`traces` reads the file's traces again, and is called only if a cell is in doubt."""
        self._traces = traces

    def remark_on(self, cell: Any) -> str | None:
        """The warning that a cell needs, if any. Raises `InputError` if it is taken as a list."""
        remark = _doubt(cell) if isinstance(cell, str) else None
        if remark is _HAS_MARKS and not self._are_names:
            raise _lists_several(cell)
        return remark

    @cached_property
    def _are_names(self) -> bool:
        marked = 0
        for row, trace in enumerate(filter(None, self._traces())):
            marked += row < 2 and _doubt(str(trace[0])) is _HAS_MARKS
            if len(trace) > 1 or marked == 2:
                return True
        return False


@lru_cache(maxsize=1 << 12)
def _doubt(cell: str) -> str | None:
    if is_list(cell):
        return None
    name = plain_spaces(cell)
    if _SEVERAL.fullmatch(name):
        return _HAS_MARKS
    return _HAS_COMMAS if _PERHAPS_SEVERAL.fullmatch(name) else None


def _lists_several(cell: str) -> InputError:
    return InputError(
        f"{cell.strip()!r:.60} lists several activities; give each a row of its own. If it is"
        ' one name, write it like ["a; b"]'
    )


def refuse_thousands_point(cell: Any, field: str, has_decimal_commas: Callable[[], bool]) -> None:
    if isinstance(cell, str) and _THOUSANDS_POINT.fullmatch(cell) and has_decimal_commas():
        raise InputError(
            f'in "{field}", {cell} may have a thousands point, since other numbers have a decimal'
            " comma; use none"
        )


def number(value: Any, field: str) -> Any:
    if not isinstance(value, str):
        return value
    text = value.strip()
    if _THOUSANDS_OR_DECIMALS.fullmatch(text):
        raise InputError(f'in "{field}", {text} may have a decimal or a thousands comma; use none')
    try:
        return float(text.removesuffix("%").replace(",", ".")) / (100 if "%" in text else 1)
    except ValueError:
        raise InputError(f'"{field}" must be a number, not {text!r:.60}') from None
