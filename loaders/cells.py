"""What a table's cells say: lists, numbers and names as people and programs write them."""

import ast
import re
from typing import Any

from memgraph.engine import InputError

_LIST = re.compile(r"""[\[(]\s*["'{].*|\[[^>\]]*,[^>\]]*\]""", re.DOTALL)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2},\d{3}")
_SHORT_NAME = r"\s*[^\s;|,.!?]+(?: [^\s;|,.!?]+){0,3} *"
_SEVERAL = re.compile(rf"{_SHORT_NAME}(?:(?:[;|]|\r?\n){_SHORT_NAME})+")
_PERHAPS_SEVERAL = re.compile(rf"{_SHORT_NAME}(?:,{_SHORT_NAME})+")

HAS_COMMAS = "a name has commas, and is taken as one name. If it lists several, give each a row"


def is_list(text: str) -> bool:
    return bool(_LIST.fullmatch(text.strip()))


def literal(text: str, field: str) -> Any:
    """A list or a dict in a cell, as pandas writes them."""
    try:
        return ast.literal_eval(text.strip())
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        raise InputError(f'"{field}" needs quotes around each name: {text!r:.60}') from None


def plain_spaces(cell: Any) -> Any:
    """Text pasted from the web has no-break spaces, which would make a second, look-alike name."""
    return cell.replace("\xa0", " ") if isinstance(cell, str) else cell


def one_name(cell: Any) -> Any:
    """A cell that must name one goal or action. `cook; eat` is two, and `["cook; eat"]` one."""
    if not isinstance(cell, str):
        return cell
    cell = plain_spaces(cell)
    names = literal(cell, "the cell") if cell.startswith("[") and is_list(cell) else None
    if isinstance(names, list) and len(names) == 1:
        return names[0]
    if names is not None or _SEVERAL.fullmatch(cell):
        raise InputError(
            f"{cell.strip()!r:.60} lists several activities; give each a row of its own. If it is"
            ' one name, write it like ["a; b"]'
        )
    return cell


def has_commas(name: str) -> bool:
    """Whether it may be a list. It may as well be one name, such as `Washing, dressing`."""
    return "," in name and bool(_PERHAPS_SEVERAL.fullmatch(name))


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
