"""Recognition (§2): did this happen?

The agent first tries to recall it. If that fails, it may still seem familiar: by the floor, and by
the support of similar things that do come to mind.
"""

from dataclasses import replace
from itertools import islice
from math import exp
from typing import NamedTuple

from memgraph.engine.constants import DERIVED, GUESS, KNOW, SUPPOSED
from memgraph.engine.database import Agent
from memgraph.engine.log import Matcher
from memgraph.engine.recall.cueing import Pool
from memgraph.engine.recall.cues import NAME_FIELDS, Cue
from memgraph.engine.recall.filling import judgement_of
from memgraph.engine.recall.likeness import Likeness
from memgraph.engine.recall.near_misses import LEAST_WEIGHT, near_readings, places
from memgraph.engine.recall.retrieval import Retrieval, retrieve
from memgraph.engine.results import Recognition
from memgraph.engine.strength import by_likeness, ln, noise, share_of

_MOST_EVIDENCE = 100


class _Match(NamedTuple):
    likeness: float
    found: Retrieval


def recognise(agent: Agent, cue: Cue, trial: int, near: Matcher | None = None) -> Recognition:
    """A full match decides. Of several, it is the surest, and of equals the latest."""
    near = Likeness.of(agent).with_matcher(near)
    weighed = near_readings(agent, cue, near, agent.parameters.near_threshold or LEAST_WEIGHT)
    full = (_surest(agent, reading, trial) for weight, reading in weighed if weight == 1)
    if best := max(filter(None, full), key=lambda one: one.match.confidence, default=None):
        match = best.match
        is_sure = match.confidence >= agent.parameters.recognition_threshold
        how = (match.source, best.recollection, match.belief, judgement_of(match))
        return Recognition(is_sure, match.confidence, *how, _mistaken_for(best, cue))
    alike = [
        _Match(weight, found)
        for weight, reading in weighed
        if weight < 1 and (found := _surest(agent, replace(reading, is_quiet=True), trial, weight))
    ]
    return _by_familiarity(agent, cue, trial, alike)


def _surest(agent: Agent, reading: Cue, trial: int, weight: float = 1) -> Retrieval | None:
    """With noise no match is certain, so only the latest few are weighed."""
    best, most = None, Pool.SIZE if agent.parameters.strength_noise else None
    for cue in places(reading):
        for found in islice(retrieve(agent, cue, trial, most or 4, weight), most):
            if best is None or found.match.confidence > best.match.confidence:
                best = found
            if best.match.confidence == 1:
                return best
    return best


def _by_familiarity(agent: Agent, cue: Cue, trial: int, alike: list[_Match]) -> Recognition:
    """The support of what is in mind has its noise in it already."""
    parameters = agent.parameters
    probe = repr([cue.span, *(getattr(cue, field) for field in NAME_FIELDS)])
    luck = noise(f"new {probe}", "", trial, parameters)
    floor = parameters.floor * exp(parameters.cue_bonus + luck) * (cue.span[0] <= agent.present)
    lent = [_lent(agent, *one) for one in alike]
    evidence = ln(floor + sum(lent))
    if evidence <= 0:
        confidence = share_of(evidence, [0], parameters) if parameters.strength_noise else 0.0
        return Recognition(False, round(confidence, 6), None, None)
    confidence, least = share_of(evidence, [0], parameters), parameters.recognition_threshold
    if floor > sum(lent):
        return Recognition(
            confidence >= least, round(confidence, 6), DERIVED, None, SUPPOSED, GUESS
        )
    likeness, found = alike[lent.index(max(lent))]
    if not parameters.strength_noise:  # All that is in mind is certain, but for its likeness.
        confidence = likeness * found.match.confidence
    how = (found.match.source, found.recollection, found.match.belief, KNOW)
    return Recognition(confidence >= least, round(confidence, 6), *how, _mistaken_for(found, cue))


def _mistaken_for(found: Retrieval, cue: Cue) -> str | None:
    """The stored name that has answered for a similar one of the question."""
    reading = found.traces.question.cue
    for field in NAME_FIELDS if found.recollection.weight < 1 else ():
        if getattr(cue, field) and getattr(reading, field) not in (None, getattr(cue, field)):
            return str(getattr(reading, field))
    for name in reading.names.values():
        named = (one.candidate for one in found.in_mind.values() if one.candidate.name == name)
        origins = [found.traces.origin(one) for one in named]
        held = [origin.held if origin else name for origin in origins]
        if held and name not in held:
            return held[0]
    return None


def _lent(agent: Agent, likeness: float, found: Retrieval) -> float:
    """The least support of the details that the cue names, with the whole of the cue's bonus."""
    parameters, cue = agent.parameters, found.traces.question.cue
    named = {*cue.names.values(), cue.goal}
    least = min(
        max(one.evidence for one in found.in_mind.values() if one.candidate.name == name)
        for name in named & {one.candidate.name for one in found.in_mind.values()}
    )
    evidence = min(least + parameters.cue_bonus - found.traces.question.bonus, _MOST_EVIDENCE)
    return exp(evidence) * by_likeness(likeness, agent.present - found.stored.last_day, parameters)
