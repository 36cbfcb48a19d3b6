"""Fills an item's fields into a study's text, and works out its days."""

import re
from collections.abc import Mapping
from math import prod
from string import Template

from memgraph.engine import InputError
from memgraph.engine.constants import MAX_DAY

Fields = Mapping[str, str]


def filled(text: str, fields: Fields) -> str:
    """`question $item` becomes `question 7`. `$$` is a dollar sign."""
    try:
        return Template(text).substitute(fields)
    except KeyError as error:
        raise _no_field(error.args[0], fields) from None
    except ValueError:
        raise InputError(f'"{text}" has a $ with no field after it; write $$ for one') from None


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


def _factor(word: str, text: str, fields: Fields) -> int:
    if word.isidentifier() and word not in fields:
        raise _no_field(word, fields)
    if not re.fullmatch(r"-?\d{1,9}", value := fields.get(word, word)):
        shown = f'"{text}"' if value == word else f'{word}, which is "{value}",'
        raise InputError(f"{shown} is not a whole number or a sum like 1 + delay")
    return int(value)


def _no_field(name: str, fields: Fields) -> InputError:
    return InputError(f'there is no field "{name}" here, only {", ".join(fields) or "none"}')
