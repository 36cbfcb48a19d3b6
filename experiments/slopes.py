"""How each miss of a study changes with each value that is fitted.

Most values act only at recall. For those the subjects live once, and each question is also put
under each other value. What a subject says aloud is thus the same for all of them, which makes a
slope slightly wrong in a study that has such steps. A candidate's own misses are always exact.
"""

from collections.abc import Callable, Mapping, Sequence

from memgraph.engine.intake import CHANGEABLE
from memgraph.experiments.design import Design, value_of
from memgraph.experiments.lives import Probes
from memgraph.experiments.scoring import misses
from memgraph.experiments.trials import Trial

Run = Callable[[Design, Probes], list[list[Trial]]]


def differences(run: Run, design: Design, others: Mapping[str, float]) -> dict[str, list[float]]:
    """For each name, what its other value adds to each of the design's misses."""
    matter = {name: value for name, value in others.items() if _matters(design, name)}
    probes = {name: probe for name in matter if (probe := _probe(design, name, others[name]))}
    own, *probed = (misses(design, trials) for trials in run(design, list(probes.values())))
    found = dict.fromkeys(others, own) | dict(zip(probes, probed, strict=True))
    for name in matter.keys() - probes.keys():
        found[name] = misses(design, run(design.changed({name: others[name]}), ())[0])
    return {name: _less(found[name], own) for name in others}


def _probe(design: Design, name: str, value: float) -> dict[str, float] | None:
    """The change at recall that does the same. None if the nights must be lived again.

    An attention is a factor on the gain of its lines, so a change of the gains can stand for it.
    """
    study, parameters = design.study, design.parameters
    if name in CHANGEABLE:
        return {name: value}
    if name == "told_attention":
        return {"told_gain": parameters.told_gain * value / value_of(design, name)}
    if name != "attention" or study.world:
        return None
    factor = value / value_of(design, name)
    return {
        "gain": parameters.gain * factor,
        "rehearsal_gain": parameters.rehearsal_gain / factor,
        "told_gain": parameters.told_gain / (factor if study.told_attention else 1),
    }


def _matters(design: Design, name: str) -> bool:
    steps = [step for part in design.study.parts for step in part.schedule]
    if name in ("told_gain", "told_attention"):
        return any(step.tell for step in steps)
    if name == "rehearsal_gain":
        return any(step.is_aloud for step in steps)
    return True


def _less(these: Sequence[float], those: Sequence[float]) -> list[float]:
    return [one - other for one, other in zip(these, those, strict=True)]
