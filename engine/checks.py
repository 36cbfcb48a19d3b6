"""Checks of the plain values in a record."""

from functools import lru_cache

from memgraph.engine.errors import InputError

MAX_NAME_LENGTH = 500


def is_missing(value: object) -> bool:
    """pandas writes NaN where there is no value."""
    return value is None or value != value


def checked_name(value: object, what: str) -> str:
    """A name without surrounding space. A number serves as a name too."""
    if isinstance(value, bool) or not isinstance(value, (str, int, float)) or is_missing(value):
        raise InputError(f"{what} must be text, not {shown(value)}")
    return _checked_text(str(value), what)


@lru_cache(maxsize=1 << 14)
def _checked_text(text: str, what: str) -> str:
    name = text.strip()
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
