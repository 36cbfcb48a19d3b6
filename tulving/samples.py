"""What the engine recalls of the lists, taken once so that a fit can try many parameters on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from memgraph.engine import Store
from memgraph.tulving.design import CUE_TYPES, draw_sessions
from memgraph.tulving.ecphory import Conversion, Ecphory, Probes, convert
from memgraph.tulving.materials import Materials
from memgraph.tulving.senses import Senses
from memgraph.tulving.traces import FIRST_NIGHT, live


@dataclass(frozen=True, slots=True)
class Sample:
    """Every cue of some runs, compared with what is recalled of its list after each of some
    nights."""

    cue_types: NDArray[np.intp]
    """Each cue's type, as an index into `CUE_TYPES`."""
    probes: Mapping[int, Probes]

    def conversions(self, ecphory: Ecphory) -> list[Conversion]:
        """What the cues evoke in the immediate test, and in the delayed one."""
        return [convert(ecphory, self.probes[night]) for night in (FIRST_NIGHT, ecphory.nights)]

    def proportions(self, ecphory: Ecphory) -> list[float]:
        """The 16 cells, as `run` would give them."""
        tests = self.conversions(ecphory)
        answers = [test.is_familiar for test in tests] + [test.is_identified for test in tests]
        counts = np.array([np.bincount(self.cue_types, said) for said in answers])
        return [float(cell) for cell in (counts / np.bincount(self.cue_types)).T.flat]

    def nearest(self, count: int) -> "Sample":
        """Keep for each cue only the `count` words that are nearest to it."""
        return replace(self, probes={n: probes.nearest(count) for n, probes in self.probes.items()})


def take_sample(
    store: Store, materials: Materials, seeds: Sequence[int], sessions: int, nights: Sequence[int]
) -> Sample:
    senses, width = Senses(), len(materials.words)
    senses.prepare(materials.words)
    probes: dict[int, list[Probes]] = {night: [] for night in (FIRST_NIGHT, *nights)}
    cue_types = []
    for seed in seeds:
        drawn = draw_sessions(materials, seed, sessions)
        cue_types += [CUE_TYPES.index(cue.type) for session in drawn for cue in session.cues]
        for night, traces in live(store, [s.words for s in drawn], seed, list(probes)).items():
            probes[night] += [
                senses.probe(cue.word, trace, width)
                for session, trace in zip(drawn, traces, strict=True)
                for cue in session.cues
            ]
    return Sample(np.array(cue_types), {n: Probes.stacked(parts) for n, parts in probes.items()})
