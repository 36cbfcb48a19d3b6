"""A record as a day's log holds it."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from memgraph.engine import names
from memgraph.engine.errors import InputError
from memgraph.engine.records import Record, Step
from memgraph.engine.scenes import Scene, scene_fields


class Entry(NamedTuple):
    """Lists cannot hold null, so "" stands for none."""

    clock: float
    trace: str
    episode: str
    outcome: str
    more: str
    """JSON for what few records have: `salience` and stable `names` by depth, the `scene`, and
    `extra` fields."""

    @staticmethod
    def of(record: Record) -> "Entry":
        entry = Entry(
            record.clock, spell(record.trace), record.episode or "", record.outcome or "", ""
        )
        more: dict[str, Any] = {}
        if any(step.salience is not None for step in record.trace):
            more["salience"] = [step.salience for step in record.trace]
        if record.extra:
            more["extra"] = json.loads(record.extra)
        if record.scene:
            more["scene"] = record.scene.as_logged(record.agent)
        return entry.with_details(**more) if more else entry

    @property
    def details(self) -> dict[str, Any]:
        return dict(json.loads(self.more)) if self.more else {}

    def with_details(self, **changes: Any) -> "Entry":
        details = {key: value for key, value in (self.details | changes).items() if value}
        return self._replace(more=json.dumps(details, sort_keys=True) if details else "")

    @property
    def scene(self) -> Scene | None:
        return Scene.from_log(self.details.get("scene")) if self.more else None

    @property
    def steps(self) -> tuple[Step, ...]:
        """The trace under its stable names."""
        steps = read_trace(self.trace)
        if not self.more:
            return steps
        details = self.details
        if saliences := details.get("salience"):
            steps = tuple(Step(s.name, s.slots, v) for s, v in zip(steps, saliences, strict=True))
        if stable := details.get("names"):
            steps = tuple(map(_renamed, steps, stable))
        return steps

    def identity(self, agent: str) -> "Entry":
        """What makes two entries the same action: all but the names that it was given.

        Format 1 kept a scene's fields among the extra ones.
        """
        if not self.more:
            return self
        details = self.details
        fields, extra = scene_fields(details.get("extra", {}))
        with suppress(InputError):
            if fields and (scene := Scene.of(**fields)):
                return self.with_details(names=None, extra=extra, scene=scene.as_logged(agent))
        return self.with_details(names=None)


def _renamed(step: Step, name: str) -> Step:
    return step if name == step.name else replace(step, name=name, wording=step.name)


@lru_cache(maxsize=1 << 12)
def spell(trace: tuple[Step, ...]) -> str:
    return names.STEP_SEPARATOR.join(
        names.escape(step.name) + "".join(names.slot_label(*slot) for slot in step.slots)
        for step in trace
    )


@lru_cache(maxsize=1 << 12)
def read_trace(text: str) -> tuple[Step, ...]:
    return tuple(map(_read_step, text.split(names.STEP_SEPARATOR)))


def _read_step(text: str) -> Step:
    name, *slots = text.split(names.SLOT_SEPARATOR)
    pairs = (slot.split("=") for slot in slots)
    return Step(
        names.unescape(name),
        tuple((names.unescape(slot), names.unescape(obj)) for slot, obj in pairs),
    )
