"""Recognition (§2): did this happen?"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from math import prod

from memgraph.engine.database import Agent
from memgraph.engine.log import Matcher
from memgraph.engine.recall.cues import Cue
from memgraph.engine.recall.near_misses import near_readings, places
from memgraph.engine.recall.retrieval import retrieve
from memgraph.engine.recall.traces import Pool
from memgraph.engine.results import Recognition

_NO = Recognition(False, 0.0, None, None)


def recognise(agent: Agent, cue: Cue, trial: int, near: Matcher | None = None) -> Recognition:
    """Answer from the match that the agent is most sure of, and of equals the latest.

    With a `near_threshold`, near misses count only together, and only if nothing matches fully.
    """
    answers: list[Recognition] = []
    adds_up = agent.parameters.near_threshold > 0
    for weight, reading in near_readings(agent, cue, near):
        best = _surest(answers)
        is_full_match = best.recognised and best.recollection and best.recollection.weight == 1
        if (weight < 1 and is_full_match) if adds_up else best.confidence >= weight:
            return best
        answers.append(_of_reading(agent, reading, trial, weight))
    best = _surest(answers)
    is_near_miss = any(one.recollection and one.recollection.weight < 1 for one in answers)
    return _together(agent, best, answers) if adds_up and is_near_miss else best


def _of_reading(agent: Agent, reading: Cue, trial: int, weight: float) -> Recognition:
    """With noise no match is certain, so only the latest few are weighed."""
    best, most = _NO, Pool.SIZE if agent.parameters.strength_noise else None
    for cue in places(reading):
        for found in islice(retrieve(agent, cue, trial, most or 4, weight), most):
            match, confidence = found.match, round(weight * found.match.confidence, 6)
            is_sure = confidence >= agent.parameters.recognition_threshold
            own = Recognition(is_sure, confidence, match.source, found.recollection, match.belief)
            best = _surest([best, own])
            if best.confidence >= weight:
                return best
    return best


def _surest(answers: Iterable[Recognition]) -> Recognition:
    found = (one for one in answers if one.recollection)
    return max(found, key=lambda one: one.confidence, default=_NO)


def _together(agent: Agent, best: Recognition, answers: Iterable[Recognition]) -> Recognition:
    """Each near miss removes its share of the doubt: 0.3 and 0.4 make 1 - 0.7 * 0.6 = 0.58."""
    confidence = round(1 - prod(1 - one.confidence for one in answers), 6)
    least = max(agent.parameters.near_threshold, agent.parameters.recognition_threshold)
    return replace(best, recognised=confidence >= least, confidence=confidence)
