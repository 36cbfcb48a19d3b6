"""What an agent has been told. It is kept beside the episodes, and teaches the schema nothing."""

from collections.abc import Sequence
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from memgraph.engine import names
from memgraph.engine.agent import Agent
from memgraph.engine.entries import Entry, read_trace, spell
from memgraph.engine.perception import member_of, staged
from memgraph.engine.records import Step
from memgraph.engine.scenes import ME, Scene


class Hearsay(NamedTuple):
    day: int
    number: int
    teller: str
    about: int
    """The day on which it is said to have happened."""
    steps: tuple[Step, ...]

    @property
    def names(self) -> set[str]:
        objects = {obj for step in self.steps for _, obj in step.slots}
        return objects | {step.name for step in self.steps}


def hear(agent: Agent, entries: Sequence[Entry]) -> None:
    """From all of the present day's entries."""
    scenes = ((entry, entry.scene) for entry in sorted(entries, key=attrgetter("clock")))
    told = [(entry.steps, scene) for entry, scene in scenes if scene and scene.teller]
    if told:
        claims = [_claim(agent, number, *line) for number, line in enumerate(told)]
        agent.run("memory/hear", day=agent.present, claims=claims)
        agent.has_heard = True


def heard_about(agent: Agent, since: int, until: int) -> list[Hearsay]:
    rows = agent.run("recall/hearsay", since=since, until=until) if agent.has_heard else []
    return [
        Hearsay(day, number, teller, about, read_trace(trace))
        for day, number, teller, about, trace in rows
    ]


def _claim(agent: Agent, number: int, steps: tuple[Step, ...], scene: Scene) -> dict[str, object]:
    trace = staged(steps, scene)
    return {
        "name": _wording(trace[-1], agent.name),
        "day": agent.present,
        "number": number,
        "teller": scene.teller,
        "about": _day_of(agent, scene.about),
        "trace": spell(trace),
    }


def _wording(action: Step, listener: str) -> str:
    """The same for everyone who hears this claim, so that it can be followed through a town."""
    roles = {"subject": ME} | {k: v for k, v in action.slots if not member_of(k, v)}
    named = {role: listener if name == ME else name for role, name in roles.items()}
    words = [named.pop("subject"), action.name, named.pop("target", "")]
    return " ".join(filter(None, words)) + "".join(names.slot_label(*s) for s in named.items())


def _day_of(agent: Agent, about: int | str | None) -> int:
    """0 for a day that the agent has not lived, which no memory can blend with."""
    if isinstance(about, str):
        about = (date.fromisoformat(about) - agent.start).days + 1 if agent.start else 0
    day = agent.present if about is None else about
    return day if 0 < day <= agent.present else 0
