"""Lets subjects live on the workers of a Dask cluster."""

import logging
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Self, TypeVar

from memgraph.engine import InputError, MemgraphError, ServerError
from memgraph.experiments.design import versions
from memgraph.experiments.lives import Run
from memgraph.experiments.trials import Trial
from memgraph.support.extras import needs_extra

T = TypeVar("T")
R = TypeVar("R")
_CONNECTING_SECONDS = 10
_MOST_DESIGNS_AT_ONCE = 64
_log = logging.getLogger(__name__)


class Cluster:
    """The workers of a Dask scheduler, such as `tls://node1:8786`. It can stand for a `Store` in
    `run_experiment`, `sweep`, `ablate` and `fit`, and gives the same results.

    Close it when you are done, or use it in a `with` statement. The workers keep running.
    """

    def __init__(self, scheduler: str) -> None:
        with needs_extra("dask"):
            from distributed import Client
        try:
            self._client = Client(scheduler, timeout=_CONNECTING_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:  # The last: TLS with no certificate.
            raise ServerError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from error
        try:
            self._client.run_on_scheduler(versions)
        except ImportError as error:
            self.close()
            raise ServerError(f"install memgraph where {scheduler} runs: {error}") from error
        if not self._client.nthreads():
            _log.warning("%s has no workers yet, so the subjects wait for some", scheduler)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._client.close()

    def run(self, runs: Sequence[Run]) -> Generator[list[list[Trial]], None, None]:
        """In their order. Dask gives those of a lost worker to another."""
        from distributed import KilledWorker
        from distributed.client import FutureCancelledError

        own = versions()
        futures = [
            self._client.submit(partial(_live, run, own), pure=False, retries=1) for run in runs
        ]
        try:
            yield from (future.result() for future in futures)
        except (KilledWorker, FutureCancelledError) as error:
            reason = " ".join(str(error).split())
            raise ServerError(f"the cluster has given up on a subject: {reason}") from error
        finally:
            for future in futures:
                future.release()

    def each(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """Like `map`, but in threads. After an error they are not waited for; `close` ends them."""
        pool = ThreadPoolExecutor(_MOST_DESIGNS_AT_ONCE)
        try:
            yield from pool.map(work, items)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def _live(run: Run, wanted: dict[str, str]) -> list[list[Trial]]:
    """On a worker. Errors go back as plain ones, since not all of ours can be unpickled."""
    from memgraph.server.scratch import open_scratch_store

    if versions() != wanted:
        raise ServerError(f"a worker has {versions()}, so its results may differ; install {wanted}")
    try:
        with open_scratch_store() as store:
            return run.on(store, lambda *progress: None)
    except InputError as error:
        raise InputError(str(error)) from None
    except MemgraphError as error:
        raise ServerError(f"on a worker: {error}") from None
