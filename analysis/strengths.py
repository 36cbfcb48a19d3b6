"""A detail's traces, its strength over time, its other support, and the claim behind hearsay."""

from dataclasses import dataclass
from math import exp

from memgraph.engine import paths
from memgraph.engine.database import Agent
from memgraph.engine.hearsay import Hearsay, heard_about
from memgraph.engine.recall import (
    Candidate,
    Cue,
    EpisodeTraces,
    Origin,
    Retrieval,
    Trace,
    place_of_member,
    traces_on,
)
from memgraph.engine.strength import strength as strength_of

OTHER_OCCASION, LIKENESS = "other_occasion", "likeness"
_AGES = (0, 1, 7, 30, 365)


@dataclass(frozen=True, slots=True)
class MemoryTrace:
    """One time that a detail was `lived`, `said` aloud or `told`, or is in a `merged` episode."""

    day: int
    kind: str
    gain: float
    teller: str | None = None
    """Who really told it, whatever the agent believes."""


@dataclass(frozen=True, slots=True)
class Strength:
    """What a detail's traces add up to on some day. At 1, it comes to mind half of the time."""

    day: int
    strength: float


@dataclass(frozen=True, slots=True)
class Support:
    """What a detail gets today from the same one on an `other_occasion`, or by its `likeness`."""

    kind: str
    day: int
    """Of the episode that gives it. For a merged one, its last day."""
    held: str
    """The name that this episode holds."""
    support: float


@dataclass(frozen=True, slots=True)
class Crowding:
    """When no question names a detail, its competitors leave it only a share of its support."""

    competitors: float
    """Itself included. One that only a later occasion has counts in part."""
    share: float


def traces_by_place(agent: Agent, day: Cue) -> dict[int, EpisodeTraces]:
    """For each episode of one day that anything is stored of, whether it comes to mind or not."""
    return {
        place_of_member(member): traces
        for traces in traces_on(agent, day)
        for member in traces.episode.answers_for
    }


def traces_of(agent: Agent, traces: EpisodeTraces, path: str) -> tuple[MemoryTrace, ...]:
    found = []
    for trace in sorted(_traces(traces, path), key=lambda trace: trace.day):
        claim = _claim(agent, trace, traces.candidates[path])
        kind = "merged" if len(trace.tree.members) > 1 else "lived"
        if telling := trace.tree.telling:
            kind = "said" if telling.claim is None else "told"
        found.append(MemoryTrace(trace.day, kind, round(trace.gain, 6), claim and claim.teller))
    return tuple(found)


def strength_now(agent: Agent, traces: EpisodeTraces, path: str) -> float | None:
    """None if no chronobag holds the detail."""
    candidate = traces.candidates.get(path)
    strength = traces.strength(candidate) if candidate else None
    return None if strength is None else round(strength, 6)


def strengths(agent: Agent, traces: EpisodeTraces, path: str) -> tuple[Strength, ...]:
    """Around each trace, today, and at some later ages if nothing more happens to it. One that
    never changes has none."""
    if not (own := _traces(traces, path)):
        return ()
    first = min(trace.day for trace in own)
    days = {first + age for age in _AGES} | {agent.present}
    days |= {max(first, trace.day - back) for trace in own for back in (0, 1)}
    found = [Strength(d, round(strength_of(own, d, agent.parameters), 6)) for d in sorted(days)]
    return tuple(found) if len({one.strength for one in found}) > 1 else ()


def supports(traces: EpisodeTraces, path: str) -> tuple[Support, ...]:
    """The greatest first."""
    candidate = _expanded(traces, path)
    origins = sorted(traces.origins(candidate), key=lambda one: -one.support) if candidate else []
    return tuple(
        Support(kind_of(traces, one), one.tree.last_day, one.held, round(one.support, 6))
        for one in origins
        if one.support
    )


def kind_of(traces: EpisodeTraces, origin: Origin) -> str:
    return LIKENESS if origin.tree is traces.episode else OTHER_OCCASION


def crowding(traces: EpisodeTraces, path: str) -> Crowding | None:
    """None if nothing crowds it, or it has no support to lose."""
    candidate = _expanded(traces, path)
    if candidate is None or not traces.weigh(candidate):
        return None
    share = exp(traces.shift(candidate) - traces.bonus(candidate))
    return Crowding(round(candidate.competitors, 2), round(share, 6)) if share < 1 else None


def _expanded(traces: EpisodeTraces, path: str) -> Candidate | None:
    """Recall looks at other occasions only beneath the nodes that come to mind."""
    labels = path.partition(paths.SLOT_SEPARATOR)[0].split(paths.STEP_SEPARATOR)
    for depth in range(1, len(labels) + 1):
        if above := traces.candidates.get(paths.STEP_SEPARATOR.join(labels[:depth])):
            traces.expand(above)
    return traces.candidates.get(path)


def claim_behind(agent: Agent, retrieval: Retrieval, path: str) -> Hearsay | None:
    """The first telling of a detail that is recalled from hearsay."""
    candidate = retrieval.traces.candidates.get(path)
    if candidate is None or candidate.own or not candidate.later:
        return None
    return _claim(agent, retrieval.traces.traces(candidate)[0], candidate)


def _traces(traces: EpisodeTraces, path: str) -> list[Trace]:
    candidate = traces.candidates.get(path)
    if candidate is None:
        return []
    is_mixed_up = traces.origin(candidate) and traces.by_traces(candidate)
    return traces.traces(candidate) or ([] if is_mixed_up else traces.merged_traces(candidate))


def _claim(agent: Agent, trace: Trace, candidate: Candidate) -> Hearsay | None:
    """Of the claims that made a later trace, the first that has the detail's name."""
    telling = trace.tree.telling
    if telling is None or telling.claim is None:
        return None
    heard = [one for one in heard_about(agent, 0, telling.about) if one.day == trace.day]
    first = next(one for one in heard if one.number == telling.claim)
    same = (one for one in heard if (one.teller, one.about) == (first.teller, first.about))
    return next((one for one in same if candidate.name in one.names), first)
