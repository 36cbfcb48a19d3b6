"""A store that lasts as long as this process, however that ends.

A small second process waits for our end of a pipe to close. It then stops the server and deletes
the folder, so that even a killed process leaves no Neo4j behind.
"""

import shutil
import signal
import subprocess
import sys
from functools import cache
from tempfile import mkdtemp
from threading import Lock

from memgraph.engine import Store
from memgraph.server.local import Server, open_store

_making = Lock()


def open_scratch_store() -> Store:
    """The first call makes it, in the folder for temporary files."""
    with _making:
        folder, _ = _folder()
    return open_store(folder)


@cache
def _folder() -> tuple[str, subprocess.Popen[bytes]]:
    folder = mkdtemp(prefix="memgraph-")
    command = [sys.executable, "-P", "-m", __name__, folder]
    return folder, subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A batch system sends it to all of a job.
    sys.stdin.read()
    Server(sys.argv[1]).stop()
    shutil.rmtree(sys.argv[1])
