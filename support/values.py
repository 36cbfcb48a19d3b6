"""Checks of names and numbers that come from users."""

import re
import unicodedata
from functools import lru_cache

from memgraph.support.errors import InputError

MAX_NAME_LENGTH = 500


def is_missing(value: object) -> bool:
    """pandas writes NaN where there is no value."""
    return value is None or value != value


def checked_name(value: object, what: str) -> str:
    """A name without surrounding space. A number serves as a name too, and 7.0 is 7."""
    if isinstance(value, bool) or not isinstance(value, (str, int, float)) or is_missing(value):
        raise InputError(f"{what} must be text, not {shown(value)}")
    is_whole = isinstance(value, float) and value.is_integer()
    return _checked_text(str(int(value) if is_whole else value), what)


def composed(text: str) -> str:
    """An accent can be part of its letter or follow it, as in macOS's file names. Both are one."""
    return unicodedata.normalize("NFC", text)


def folded(name: str) -> str:
    """A name for loose comparison: "Go_to-Work" and "go to work" give the same."""
    return re.sub(r"[\s_-]+", " ", composed(name)).strip().casefold()


@lru_cache(maxsize=1 << 14)
def _checked_text(text: str, what: str) -> str:
    name = composed(text.strip())
    if not name:
        raise InputError(f"{what} is empty")
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(f"{what} has {len(name)} characters; the limit is {MAX_NAME_LENGTH}")
    if any("\ud800" <= character <= "\udfff" for character in name):
        raise InputError(f"{what} is not valid Unicode: {name!a}")
    return name


def shown(value: object) -> str:
    return f"{value!r:.60}"


def checked_number(value: object, what: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e300:
        raise InputError(f"{what} must be a number, not {shown(value)}")
    return float(value)
