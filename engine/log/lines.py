"""A line: a record as a day's log holds it, without its agent and its date."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from memgraph.engine import paths
from memgraph.engine.log.records import Record, Step
from memgraph.engine.log.scenes import Scene, scene_fields
from memgraph.support.errors import InputError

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
    """JSON for what few lines have: `salience` and stable `names` by depth, the `scene`, and
    `extra` fields."""
    steps: tuple[Step, ...]
    """The trace under its stable names."""
    scene: Scene | None

    @staticmethod
    def read(clock: float, trace: str, episode: str, outcome: str, more: str) -> "Line":
        steps, scene = read_trace(trace), None
        if more:
            fields = json.loads(more)
            if saliences := fields.get("salience"):
                steps = tuple(
                    Step(s.name, s.slots, v) for s, v in zip(steps, saliences, strict=True)
                )
            if stable := fields.get("names"):
                steps = tuple(map(_renamed, steps, stable))
            scene = Scene.from_log(fields.get("scene"))
        return Line(clock, trace, episode, outcome, more, steps, scene)

    @property
    def columns(self) -> Columns:
        return self[:5]

    def with_names(self, names: list[str]) -> "Line":
        """The line with a stable name for each of its steps."""
        return Line.read(*self[:4], _with_fields(self.more, names=names))

    def identity(self, agent: str) -> Columns:
        """What makes two lines the same action: all but the stable names that it was given.

        Format 1 kept a scene's fields among the extra ones, so these are moved first.
        """
        if not self.more:
            return self.columns
        changes: dict[str, Any] = {"names": None}
        fields, extra = scene_fields(json.loads(self.more).get("extra", {}))
        with suppress(InputError):
            if fields and (scene := Scene.of(**fields)):
                changes |= {"extra": extra, "scene": scene.as_logged(agent)}
        return (*self[:4], _with_fields(self.more, **changes))


def columns_of(record: Record) -> Columns:
    fields: dict[str, Any] = {}
    if any(step.salience is not None for step in record.trace):
        fields["salience"] = [step.salience for step in record.trace]
    if record.extra:
        fields["extra"] = json.loads(record.extra)
    if record.scene:
        fields["scene"] = record.scene.as_logged(record.agent)
    more = _with_fields("", **fields) if fields else ""
    return record.clock, spell(record.trace), record.episode or "", record.outcome or "", more


def _with_fields(more: str, **changes: Any) -> str:
    fields = {name: value for name, value in (json.loads(more or "{}") | changes).items() if value}
    return json.dumps(fields, sort_keys=True) if fields else ""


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
