"""From the events of an XES trace to its activities, by the lifecycle extension of IEEE 1849.

The standard has two models: transitions such as `start` and `complete`, and the states of BPAF
such as `Open.Running` and `Closed.Completed`. A log may also use words of its own.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from memgraph.engine.constants import OUTCOMES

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
    ended: dict[tuple[str, str | None], tuple[Activity, Event]] = {}
    for event in events:
        meaning = _meaning(event.lifecycle.lower())
        key = event.name, event.attributes.get("concept:instance")
        own = running[key]
        suspended = next((one for one in own if one.is_suspended), None)
        outcome = "abandoned" if meaning == "cancel" else meaning
        if meaning == "start" or (meaning == "run" and not (suspended or _goes_on(own, event))):
            own.append(Activity(event))
            yield own[-1]
        elif outcome in OUTCOMES and key in ended and _refines(ended[key][1], event):
            ended[key][0].outcome = outcome
            ended[key] = ended[key][0], event
        elif outcome in OUTCOMES and own:
            ended[key] = own.popleft(), event
            ended[key][0].outcome = outcome
        elif meaning in OUTCOMES:
            ended[key] = Activity(event, meaning), event
            yield ended[key][0]
        elif meaning is None and not own:
            yield Activity(event, status=event.lifecycle)
        else:
            if own and meaning in ("suspend", "resume", "run"):
                (suspended or own[0]).is_suspended = meaning == "suspend"
            left_out[f'"{event.lifecycle.lower()}" events'] += 1


def _goes_on(running: Iterable[Activity], event: Event) -> bool:
    """`Open.Running.InProgress` after `Open.Running` is the same activity. Only the state that the
    running ones began with begins one more beside them, unless the log names the instance."""
    state, has_id = event.lifecycle.lower(), "concept:instance" in event.attributes
    return any(has_id or one.first.lifecycle.lower() != state for one in islice(running, 1))


def _refines(ending: Event, event: Event) -> bool:
    """`Closed.Completed` right after `Closed` says more of the same ending."""
    is_same = ending.time == event.time or "concept:instance" in event.attributes
    return is_same and event.lifecycle.lower().startswith(f"{ending.lifecycle.lower()}.")


def _meaning(lifecycle: str) -> str | None:
    while lifecycle and lifecycle not in _MEANINGS:
        lifecycle = lifecycle.rpartition(".")[0]
    return _MEANINGS.get(lifecycle)
