"""Turns what pydantic finds wrong into our messages."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self, TypeVar

from pydantic import TypeAdapter, ValidationError

from memgraph.support.errors import located

T = TypeVar("T")
NO_SUCH_FIELD = "no such field"
_REASONS = {"extra_forbidden": NO_SUCH_FIELD, "model_type": "expected `name: value` pairs"}


class Invalid(NamedTuple):
    """A wrong value. As text it reads like `rules.0.like: Input should be a valid number`."""

    key: tuple[str | int, ...]
    """The fields and positions that lead to it."""
    reason: str

    @classmethod
    def of(cls, details: Mapping[str, Any]) -> Self:
        """From one of an error's `errors()`."""
        reason = _REASONS.get(details["type"], details["msg"].removeprefix("Value error, "))
        return cls(tuple(details["loc"]), reason)

    @classmethod
    def first(cls, error: ValidationError) -> Self:
        return cls.of(error.errors()[0])

    @property
    def field(self) -> str:
        return ".".join(map(str, self.key))

    def __str__(self) -> str:
        return f"{self.field}: {self.reason}" if self.key else self.reason


def validated(adapter: TypeAdapter[T], values: object, origin: str) -> T:
    """Raises an `InputError` that opens with `origin`."""
    try:
        return adapter.validate_python(values)
    except ValidationError as error:
        raise located(origin, Invalid.first(error)) from None
