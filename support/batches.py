"""Splits work into parts that are small enough to hold and to send at once."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def shared_start(these: Sequence[T], those: Sequence[T]) -> int:
    """How many items are equal from the start, and so need not be sent again."""
    if these[: len(those)] == those:  # This is the usual case, and lists compare quickly.
        return len(those)
    others = (n for n, (one, other) in enumerate(zip(these, those, strict=False)) if one != other)
    return next(others, min(len(these), len(those)))
