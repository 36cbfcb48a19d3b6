"""Optional libraries."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from memgraph.support.errors import MemgraphError


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Put this around the import of an optional library, to say how to install it.

    It also turns off the telemetry of those that have any. They read these settings as they load.
    """
    os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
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
