"""XES event logs. Each instance of an activity is an episode of one atomic action."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from pathlib import Path
from xml.parsers import expat

from memgraph.engine import InputError, Record
from memgraph.engine.log import Line
from memgraph.loaders.dates import Dates
from memgraph.loaders.lifecycle import Activity, Event, activities
from memgraph.loaders.loader import Loaded, Options, record_at
from memgraph.support.errors import located
from memgraph.support.files import MAX_LINE_LENGTH, chunks, origin

MAX_EVENTS_A_TRACE = 1_000_000
_MAX_NESTING = 50
_ARTIFICIAL = {"start", "end", "artificial start", "artificial end"}
_NAME, _TIME, _START, _RESOURCE = (
    "concept:name",
    "time:timestamp",
    "start_timestamp",
    "org:resource",
)
_LIFECYCLES = ("lifecycle:transition", "lifecycle:state")
_KEPT = {_NAME, _TIME, _START, _RESOURCE, "concept:instance", *_LIFECYCLES}
_PLACEHOLDERS = {"", "__invalid__", "unknown", "default", "string"}
"""Tools must declare a default for each global attribute, and write these where they have none."""
_CLASSIFIER_KEY = re.compile(r"'([^']+)'|(\S+)")
_log = logging.getLogger(__name__)

_Element = tuple[int, dict[str, str]]
"""An event's line, and its attributes."""


def records(path: Path, options: Options) -> Loaded:
    left_out: Counter[str] = Counter()
    parser, is_empty = _Parser(path), True
    dates = Dates(options.timekeeping_of(options.agent).date_order, partial(_times, path))
    for elements in parser.traces():
        events = []
        for line, attributes in elements:
            try:
                events.append(_event(line, attributes, parser, dates))
            except InputError as error:
                yield located(origin(path, line), error)
        found = list(activities(_in_order(events), left_out))
        for place, activity in enumerate(found):
            if activity.first.name.lower() in _ARTIFICIAL and place in (0, len(found) - 1):
                left_out["artificial Start and End activities"] += 1
            else:
                is_empty = False
                yield _record(activity, origin(path, activity.first.line), parser, dates, options)
    if is_empty and left_out:
        raise InputError(
            f"{path} has only {' and '.join(left_out)}, so nothing in it was done; an action needs"
            ' the lifecycle:transition "start" or "complete", or none'
        )
    for what, count in left_out.items():
        _log.info("%s: %d %s are no actions", path, count, what)


def _times(path: Path) -> Iterator[str]:
    events = (attributes for trace in _Parser(path).traces() for _, attributes in trace)
    return (event.get(key, "") for event in events for key in (_TIME, _START))


def _event(line: int, own: dict[str, str], parser: "_Parser", dates: Dates) -> Event:
    known = parser.defaults | own
    classified = "+".join(filter(None, map(known.get, parser.classifier)))
    name = own.get(_NAME) or classified or known.get(_NAME)
    if not name or not own.get(_TIME):
        raise InputError("an event needs a concept:name and a time:timestamp")
    lifecycles = (source.get(key) for source in (own, known) for key in _LIFECYCLES)
    lifecycle = next(filter(None, lifecycles), "complete").strip()
    return Event(line, name, _moment(own[_TIME], dates), lifecycle, own)


def _moment(text: str, dates: Dates) -> datetime:
    moment = dates.read(text.strip())
    if not isinstance(moment, datetime):
        raise InputError(f"the timestamp {text} has no date")
    return moment


def _in_order(events: list[Event]) -> list[Event]:
    if all(event.time.tzinfo for event in events):
        return sorted(events, key=lambda event: event.time)
    return sorted(events, key=lambda event: event.time.replace(tzinfo=None))


def _record(
    activity: Activity, where: str, parser: "_Parser", dates: Dates, options: Options
) -> Record | InputError:
    event, own = activity.first, activity.first.attributes
    record = partial(record_at, where, [event.name], agent=options.agent, outcome=activity.outcome)
    start = own.get(_START, "").strip()
    has_start = start not in ("", "NaT", "nan")
    try:
        moment = _moment(start, dates) if has_start else event.time
    except InputError as error:
        return located(where, error)
    resource = own.get(_RESOURCE, parser.defaults.get(_RESOURCE))
    return record(
        time=moment,
        slots={"resource": resource, "status": activity.status},
        extra={"end": own[_TIME]} if has_start else None,
        outline=_as_done,
    )


def _as_done(line: Line) -> Line:
    """An activity counts as done until a later event says that it was not."""
    return line._replace(outcome="done")


class _Parser:
    """Streams the file, and holds one trace at a time. It refuses a DTD, and so any entity."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._expat = expat.ParserCreate(namespace_separator=" ")
        self._expat.StartElementHandler = self._open
        self._expat.EndElementHandler = self._close
        self._expat.StartDoctypeDeclHandler = self._refuse_doctype
        self._within: list[str] = []
        self._events: list[_Element] = []
        self._finished: list[list[_Element]] = []
        self._unparsed = 0
        self._scope = ""
        self._globals: set[str] = set()
        self.defaults: dict[str, str] = {}
        """The values of the global attributes of events."""
        self.classifier: list[str] = []
        """The keys that name an event without a concept:name: those of the first classifier."""

    def traces(self) -> Iterator[list[_Element]]:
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
        elif self._within[-1:] == ["event"]:
            if (key := attributes.get("key", "")) in _KEPT or key in self.classifier:
                self._events[-1][1][key] = attributes.get("value", "")
        else:
            self._declare(name, attributes)
        self._within.append(name)

    def _declare(self, name: str, attributes: dict[str, str]) -> None:
        scope, key = attributes.get("scope", "event"), attributes.get("key", "")
        if name == "global":
            self._scope = scope
        elif self._within == ["log", "global"] and self._scope == "event":
            self._globals.add(key)
            value = attributes.get("value", "")
            if value.lower() not in _PLACEHOLDERS | {key.rpartition(":")[2].lower()}:
                self.defaults[key] = value
        elif name == "classifier" and scope == "event" and not self.classifier:
            text = attributes.get("keys", "")
            keys = [quoted or bare for quoted, bare in _CLASSIFIER_KEY.findall(text)]
            keys = [text] if text in self._globals else keys
            self.classifier = [key for key in keys if key not in _LIFECYCLES]

    def _close(self, tag: str) -> None:
        if self._within.pop() in ("trace", "log") and "event" not in self._within:
            self._finished.append(self._events)
            self._events = []

    def _refuse_doctype(self, *declaration: object) -> None:
        raise self._error("an XES file may not have a DOCTYPE")

    def _error(self, problem: str) -> InputError:
        return located(origin(self._path, self._expat.CurrentLineNumber), problem)
