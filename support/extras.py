"""Optional libraries."""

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
