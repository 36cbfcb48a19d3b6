"""Optional libraries."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from memgraph.support.errors import MemgraphError


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Put this around the import of an optional library, to say how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MemgraphError(
            f'this needs {error.name}; run: pip install "memgraph-episodic[{extra}]"'
        ) from error


@contextmanager
def hidden_modules(*names: str) -> Iterator[None]:
    """Meanwhile these cannot be imported, unless they have been already."""
    hidden = [name for name in names if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]
