"""A line: a record as a day's log holds it, without its agent and its date."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from heapq import merge
from typing import Any, NamedTuple

from memgraph.engine import paths
from memgraph.engine.log.records import Record, Step
from memgraph.engine.log.scenes import BACKSTORY, HEARING, SCENE, Scene, is_reserved
from memgraph.engine.log.texts import Text

Columns = tuple[float, str, str, str, str]
"""A line as a page of the log stores it. Lists cannot hold null, so "" stands for none."""
COLUMNS = ("clock", "trace", "episode", "outcome", "more")


class Line(NamedTuple):
    """One atomic action of a day: its five columns, and then what they say."""

    clock: float
    trace: str
    episode: str
    outcome: str
    more: str
    """JSON for what few lines have: a `salience` and one of the stable `names` for each step, the
    `scene`, the `offset`, the `attention`, `texts`, the flags `literal`, `secret` and `only_text`,
    and `extra` fields."""
    steps: tuple[Step, ...]
    """The trace under its stable names."""
    scene: Scene | None
    offset: int | None = None
    """The seconds by which its clock is ahead of UTC, if that is known."""
    is_literal: bool = False
    """It has a name such as `scene`, and means nothing special by it."""
    attention: float = 1.0
    secret: bool = False
    texts: tuple[Text, ...] = ()
    is_only_text: bool = False
    clock_change: int = 0
    """The seconds by which clocks have been put forward so far that day. `in_order` sets it."""

    @staticmethod
    def read(clock: float, trace: str, episode: str, outcome: str, more: str) -> "Line":
        if not more:
            return Line(clock, trace, episode, outcome, more, read_trace(trace), None)
        return Line(clock, trace, episode, outcome, more, *_read_more(trace, more))

    @property
    def columns(self) -> Columns:
        return self[:5]

    @property
    def is_backstory(self) -> bool:
        return self.scene is not None and self.scene.backstory

    @property
    def is_before_birth(self) -> bool:
        """Such lines open the day of birth, whichever that turns out to be."""
        return self.scene is not None and (self.scene.backstory or self.scene.before_birth)

    @property
    def is_said(self) -> bool:
        return self.scene is not None and self.scene.said

    @property
    def is_lived(self) -> bool:
        """Whether it is part of an episode."""
        return not (self.is_only_text or self.is_said)

    @property
    def elapsed(self) -> float:
        """A clock for durations, which does not jump when summer time begins or ends."""
        return self.clock - self.clock_change

    def with_steps(self, chosen: Callable[[tuple[Step, ...]], tuple[Step, ...]]) -> "Line":
        """For an outline: the line with some of its steps, as they were worded, and no salience
        or texts."""
        steps = chosen(read_trace(self.trace))
        return self._replace(trace=spell(steps), steps=steps, texts=())

    def with_names(self, names: list[str]) -> "Line":
        """The line with a stable name for each of its steps."""
        is_literal = self.is_literal or any(map(is_reserved, names))
        return self.with_fields(names=names, literal=is_literal)

    def with_scene(self, **changes: Any) -> "Line":
        """The line with some fields of its scene replaced."""
        return self.with_fields(scene=json.loads(self.more)["scene"] | changes)

    def with_fields(self, **changes: Any) -> "Line":
        """The line with some fields of `more` replaced."""
        return Line.read(*self[:4], _with_fields(self.more, **changes))


def order_of(lines: Sequence[Line]) -> list[int]:
    """The numbers of one day's lines as they happened. Lines of the same time keep their order.

    Offsets count where they are known, so 02:40+02:00 comes before 02:10+01:00. A line without
    one takes its place among the others by its clock.
    """
    if not _has_clock_change(lines):
        return sorted(range(len(lines)), key=[line.clock for line in lines].__getitem__)
    zoned = [(one.clock - one.offset, n) for n, one in enumerate(lines) if one.offset is not None]
    others = [(one.clock, n) for n, one in enumerate(lines) if one.offset is None]
    by_instant = [(lines[n].clock, n) for _, n in sorted(zoned)]
    return [number for _, number in merge(by_instant, sorted(others))]


def in_order(lines: Iterable[Line]) -> list[Line]:
    """One day's lines as they happened, each with its `clock_change`."""
    lines = list(lines)
    ordered = [lines[number] for number in order_of(lines)]
    if _has_clock_change(lines):
        first = offset = next(line.offset for line in ordered if line.offset is not None)
        for place, line in enumerate(ordered):
            offset = offset if line.offset is None else line.offset
            ordered[place] = line._replace(clock_change=offset - first)
    return ordered


def _has_clock_change(lines: Iterable[Line]) -> bool:
    return len({line.offset for line in lines} - {None}) > 1


def columns_of(record: Record) -> Columns:
    columns = receipt_columns(record)
    is_literal = _has_reserved_name(columns[1])
    if record.offset is None and not is_literal:
        return columns
    return (*columns[:4], _with_marks(columns[4], record.offset, is_literal))


def receipt_columns(record: Record) -> Columns:
    """The columns without `offset` and `literal`. Stored receipts hold a digest of just these."""
    fields: dict[str, Any] = {}
    if any(step.salience is not None for step in record.trace):
        fields["salience"] = [step.salience for step in record.trace]
    if record.attention not in (None, 1):
        fields["attention"] = record.attention
    if record.secret:
        fields["secret"] = True
    if record.texts:
        fields |= {"texts": record.texts, "only_text": record.is_only_text}
    if record.extra:
        fields["extra"] = json.loads(record.extra)
    if record.scene:
        fields["scene"] = record.scene.as_logged(record.agent)
    more = _with_fields("", **fields) if fields else ""
    return record.clock, spell(record.trace), record.episode or "", record.outcome or "", more


def _has_reserved_name(trace: str) -> bool:
    may_have = SCENE in trace or BACKSTORY in trace or HEARING in trace
    return may_have and any(is_reserved(step.name) for step in read_trace(trace))


@lru_cache(maxsize=1 << 8)
def _with_marks(more: str, offset: int | None, is_literal: bool) -> str:
    return _with_fields(more, offset=offset, literal=is_literal)


def _with_fields(more: str, **changes: Any) -> str:
    fields = json.loads(more or "{}") | changes
    filled = {name: value for name, value in fields.items() if value or type(value) is int}
    return json.dumps(filled, sort_keys=True) if filled else ""


@lru_cache(maxsize=1 << 12)
def _read_more(
    trace: str, more: str
) -> tuple[tuple[Step, ...], Scene | None, int | None, bool, float, bool, tuple[Text, ...], bool]:
    steps, fields = read_trace(trace), json.loads(more)
    if saliences := fields.get("salience"):
        steps = tuple(Step(s.name, s.slots, v) for s, v in zip(steps, saliences, strict=True))
    if stable := fields.get("names"):
        steps = tuple(map(_renamed, steps, stable))
    scene, attention = Scene.from_log(fields.get("scene")), fields.get("attention", 1.0)
    marks = (fields.get("offset"), "literal" in fields, attention, "secret" in fields)
    texts = tuple(Text(*text) for text in fields.get("texts", ()))
    return steps, scene, *marks, texts, "only_text" in fields


def _renamed(step: Step, name: str) -> Step:
    return step if name == step.name else replace(step, name=name, wording=step.name)


@lru_cache(maxsize=1 << 12)
def spell(trace: tuple[Step, ...]) -> str:
    return paths.STEP_SEPARATOR.join(
        paths.escape(step.name) + "".join(paths.slot_label(*slot) for slot in step.slots)
        for step in trace
    )


@lru_cache(maxsize=1 << 12)
def read_trace(text: str) -> tuple[Step, ...]:
    return tuple(map(_read_step, text.split(paths.STEP_SEPARATOR)))


def _read_step(text: str) -> Step:
    name, *slots = text.split(paths.SLOT_SEPARATOR)
    pairs = (slot.split("=") for slot in slots)
    return Step(
        paths.unescape(name),
        tuple((paths.unescape(slot), paths.unescape(obj)) for slot, obj in pairs),
    )
