"""How long work reports on itself without printing."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with a task's description, the steps done and the steps in all."""


def silent(task: str, done: int, total: int) -> None:
    """Report to nobody."""


def titled(progress: Progress, title: str) -> Progress:
    """For the tasks within a larger one."""
    return lambda task, done, total: progress(f"{title}: {task}", done, total)
