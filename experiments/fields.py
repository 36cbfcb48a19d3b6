"""Fills an item's fields into a study's text, and works out its days."""

import re
from collections.abc import Mapping
from math import prod
from random import Random
from string import Template

from memgraph.engine import InputError
from memgraph.engine.constants import MAX_DAY

Fields = Mapping[str, str]
MINUTES_A_DAY = 24 * 60
_SUM = re.compile(r"\$\$|\$\{([^{}]*[-+*][^{}]*)\}")


def filled(text: str, fields: Fields) -> str:
    """`question $item` becomes `question 7`, and `${item + 1}` 8. `$$` is a dollar sign."""
    summed = _SUM.sub(lambda found: str(number(found[1], fields)) if found[1] else "$$", text)
    try:
        return Template(summed).substitute(fields)
    except KeyError as error:
        raise _no_field(error.args[0], fields) from None
    except ValueError:
        raise InputError(f'"{text}" has a $ with no field after it; write $$ for one') from None


def drawn(weights: Mapping[str, float], fields: Fields, dice: Random) -> str:
    return filled(dice.choices(list(weights), list(weights.values()))[0], fields)


def number(text: str, fields: Fields) -> int:
    """From sums and products of whole numbers and fields, such as `1 + 7 * n - delay`."""
    terms = re.sub(r"(?<=.)-", "+-", "".join(text.replace("$", "").split())).split("+")
    return sum(
        (-1 if term.startswith("-") else 1)
        * prod(_factor(word, text, fields) for word in term.removeprefix("-").split("*"))
        for term in terms
    )


def numbers(text: str, fields: Fields) -> range:
    """From one number, or from a span such as `1 to 7`."""
    first, _, last = text.partition(" to ")
    span = range(number(first, fields), number(last or first, fields) + 1)
    if span.stop - span.start > MAX_DAY:
        raise InputError(f'"{text}" spans more than {MAX_DAY:,} numbers')
    return span


def minute(text: str, fields: Fields) -> int:
    """Of the day, from a time such as `14:30`, or from one with minutes added: `9:00 + 5 * n`."""
    clock, rest = re.split(r"(?=[-+]|$)", filled(text, fields), maxsplit=1)
    time = re.fullmatch(r"(\d\d?):([0-5]\d)", fields.get(clock.strip(), clock).strip())
    if not time:
        raise InputError(f'"{text}" is not a time like 14:30, or 9:00 + 5 * n in minutes')
    found = 60 * int(time[1]) + int(time[2]) + number(f"0{rest}", fields)
    if not 0 <= found < MINUTES_A_DAY:
        raise InputError(f'times run from 0:00 to 23:59, but "{text}" leaves the day')
    return found


def hours(text: str, fields: Fields) -> tuple[float, float]:
    """From a span such as `14:00 to 15:30`."""
    first, _, last = text.partition(" to ")
    if not last or minute(first, fields) == minute(last, fields):
        raise InputError(f'"{text}" is not a span of hours like 14:00 to 15:30')
    return minute(first, fields) / 60, minute(last, fields) / 60


def _factor(word: str, text: str, fields: Fields) -> int:
    if word.isidentifier() and word not in fields:
        raise _no_field(word, fields)
    if not re.fullmatch(r"-?\d{1,9}", value := fields.get(word, word)):
        shown = f'"{text}"' if value == word else f'{word}, which is "{value}",'
        raise InputError(f"{shown} is not a whole number or a sum like 1 + delay")
    return int(value)


def _no_field(name: str, fields: Fields) -> InputError:
    return InputError(f'there is no field "{name}" here, only {", ".join(fields) or "none"}')
