"""From the events of an XES trace to its activities, by the lifecycle extension of IEEE 1849.

The standard has two models: transitions such as `start` and `complete`, and the states of BPAF
such as `Open.Running` and `Closed.Completed`. A log may also use words of its own.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

_MEANINGS = {
    "start": "start",
    "complete": "done",
    "ate_abort": "abandoned",
    "pi_abort": "cancel",
    "suspend": "suspend",
    "resume": "resume",
    **dict.fromkeys(("schedule", "assign", "reassign"), "not begun"),
    **dict.fromkeys(("withdraw", "autoskip", "manualskip"), "not begun"),
    "open": "not begun",
    "open.notrunning.suspended": "suspend",
    "open.running": "run",
    "open.running.suspended": "suspend",
    "closed": "done",
    "closed.completed.failed": "failed",
    "completed": "done",
    "completed.failed": "failed",
    "closed.cancelled": "cancel",
    "closed.cancelled.aborted": "abandoned",
    "closed.cancelled.error": "failed",
    "closed.cancelled.exited": "not begun",
    "closed.cancelled.obsolete": "not begun",
}
"""A state that is not listed means what its parent does: `Open.Running.InProgress` runs."""


class Event(NamedTuple):
    line: int
    name: str
    time: datetime
    lifecycle: str
    attributes: dict[str, str]


@dataclass
class Activity:
    first: Event
    outcome: str = "done"
    status: str | None = None
    """The log's own word for this event, if it is none of the standard's."""
    is_suspended: bool = False


def activities(events: Iterable[Event], left_out: Counter[str]) -> Iterator[Activity]:
    """An ending belongs to the earliest open start of its activity, or else stands alone.

    So an activity's outcome is known only once all have been yielded.
    """
    running: dict[tuple[str, str | None], deque[Activity]] = defaultdict(deque)
    for event in events:
        meaning = _meaning(event.lifecycle.lower())
        own = running[event.name, event.attributes.get("concept:instance")]
        suspended = next((one for one in own if one.is_suspended), None)
        if meaning == "start" or (meaning == "run" and not suspended):
            own.append(Activity(event))
            yield own[-1]
        elif own and meaning in ("done", "failed", "abandoned", "cancel"):
            own.popleft().outcome = "abandoned" if meaning == "cancel" else meaning
        elif meaning in ("done", "failed", "abandoned"):
            yield Activity(event, meaning)
        elif meaning is None and not own:
            yield Activity(event, status=event.lifecycle)
        else:
            if own and meaning in ("suspend", "resume", "run"):
                (suspended or own[0]).is_suspended = meaning == "suspend"
            left_out[f'"{event.lifecycle.lower()}" events'] += 1


def _meaning(lifecycle: str) -> str | None:
    while lifecycle and lifecycle not in _MEANINGS:
        lifecycle = lifecycle.rpartition(".")[0]
    return _MEANINGS.get(lifecycle)
