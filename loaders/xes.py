"""XES event logs. Each instance of an activity is an episode of one atomic action."""

import logging
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.parsers import expat

from memgraph.engine import InputError
from memgraph.loaders.loader import Loaded, Options, record_at
from memgraph.support.errors import located
from memgraph.support.files import MAX_LINE_LENGTH, chunks, origin

MAX_EVENTS_A_TRACE = 1_000_000
_MAX_NESTING = 50
_ENDINGS = {"complete": "done"} | dict.fromkeys(("ate_abort", "pi_abort", "withdraw"), "abandoned")
_ARTIFICIAL = {"start", "end", "artificial start", "artificial end"}
_KEPT = (
    "concept:name",
    "concept:instance",
    "time:timestamp",
    "lifecycle:transition",
    "org:resource",
)
_log = logging.getLogger(__name__)

_Event = tuple[int, dict[str, str]]
"""Its line, and its attributes."""


@dataclass
class _Activity:
    line: int
    attributes: dict[str, str]
    outcome: str = "done"


def records(path: Path, options: Options) -> Loaded:
    left_out: Counter[str] = Counter()
    for events in _Parser(path).traces():
        activities = _activities(events, left_out)
        for place, activity in enumerate(activities):
            name, moment = (activity.attributes.get(k) for k in ("concept:name", "time:timestamp"))
            where = origin(path, activity.line)
            if not name or not moment:
                yield located(where, "an event needs a concept:name and a time:timestamp")
            elif name.lower() in _ARTIFICIAL and place in (0, len(activities) - 1):
                left_out["artificial Start and End activities"] += 1
            else:
                slots = {"resource": activity.attributes.get("org:resource")}
                fields = {"time": moment, "slots": slots, "outcome": activity.outcome}
                yield record_at(where, [name], agent=options.agent, **fields)
    for what, count in left_out.items():
        _log.info("%s: %d %s are no actions", path, count, what)


def _activities(events: list[_Event], left_out: Counter[str]) -> list[_Activity]:
    """An ending belongs to the earliest open start of its activity, or else stands alone."""
    activities = []
    started: dict[tuple[str | None, ...], deque[_Activity]] = defaultdict(deque)
    for line, attributes in sorted(events, key=_by_time):
        transition = attributes.get("lifecycle:transition", "complete").lower()
        waiting = started[attributes.get("concept:name"), attributes.get("concept:instance")]
        if transition in _ENDINGS and waiting:
            waiting.popleft().outcome = _ENDINGS[transition]
        elif transition in _ENDINGS or transition == "start":
            activities.append(_Activity(line, attributes, _ENDINGS.get(transition, "done")))
            waiting += activities[-1:] if transition == "start" else []
        else:
            left_out[f'"{transition}" events'] += 1
    return activities


def _by_time(event: _Event) -> str:
    """ISO times sort as text, by wall time."""
    return event[1].get("time:timestamp", "")[:19]


class _Parser:
    """Streams the file, and holds one trace at a time. It refuses a DTD, and so any entity."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._expat = expat.ParserCreate(namespace_separator=" ")
        self._expat.StartElementHandler = self._open
        self._expat.EndElementHandler = self._close
        self._expat.StartDoctypeDeclHandler = self._refuse_doctype
        self._within: list[str] = []
        self._events: list[_Event] = []
        self._finished: list[list[_Event]] = []
        self._unparsed = 0

    def traces(self) -> Iterator[list[_Event]]:
        try:
            for chunk in chunks(self._path):
                self._unparsed += len(chunk)
                self._expat.Parse(chunk)
                if self._unparsed > MAX_LINE_LENGTH:
                    raise self._error(f"an element may have at most {MAX_LINE_LENGTH:,} bytes")
                yield from self._finished
                self._finished.clear()
            self._expat.Parse(b"", True)
        except InputError:
            raise
        except (expat.ExpatError, LookupError, ValueError) as error:
            raise self._error(
                f"this is not well-formed XML: {str(error).partition(':')[0]}"
            ) from None
        yield from self._finished

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        name, self._unparsed = tag.rpartition(" ")[2], 0
        if not self._within and name != "log":
            raise self._error(f"an XES file starts with <log>, not <{name}>")
        if len(self._within) > _MAX_NESTING or len(self._events) > MAX_EVENTS_A_TRACE:
            raise self._error(
                f"the limits are {_MAX_NESTING} levels, and {MAX_EVENTS_A_TRACE:,} events a trace"
            )
        if name == "event":
            self._events.append((self._expat.CurrentLineNumber, {}))
        elif self._within[-1:] == ["event"] and attributes.get("key") in _KEPT:
            self._events[-1][1][attributes["key"]] = attributes.get("value", "")
        self._within.append(name)

    def _close(self, tag: str) -> None:
        if self._within.pop() in ("trace", "log") and "event" not in self._within:
            self._finished.append(self._events)
            self._events = []

    def _refuse_doctype(self, *declaration: object) -> None:
        raise self._error("an XES file may not have a DOCTYPE")

    def _error(self, problem: str) -> InputError:
        return located(origin(self._path, self._expat.CurrentLineNumber), problem)
