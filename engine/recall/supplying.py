"""What the schema supplies (§3.3.2), as in `cypher/rules/supplied.cypher`.

Without noise, that is whatever is more probable than `fill_threshold`. With it, the likelier a
detail is, the more often it is supplied.
"""

from collections.abc import Iterator
from math import exp

from memgraph.engine import paths
from memgraph.engine.constants import DERIVED
from memgraph.engine.database import Agent
from memgraph.engine.episodes import HEARING, TOP_CONTEXT, child_address, root_address, slot_address
from memgraph.engine.parameters import Parameters
from memgraph.engine.recall.candidates import Candidate, InMind
from memgraph.engine.recall.traces import EpisodeTraces
from memgraph.engine.schema import NO_OWNER, Context, SchemaBag
from memgraph.engine.strength import log_odds
from memgraph.support.chance import jitter

_MOST_LUCK = 1.5
"""In standard deviations of the noise."""


def lowest_probability(parameters: Parameters) -> float:
    """The schema supplies nothing that is not more probable than this.

    That would take a cue and rare luck, and a search would have to read many episodes in vain.
    """
    threshold = parameters.fill_threshold
    if reach := parameters.cue_bonus + _MOST_LUCK * parameters.strength_noise:
        odds = threshold * exp(-reach / parameters.fill_slope)
        threshold = max(threshold / 2, odds / (odds + 1 - threshold) if odds else 0)
    return threshold - parameters.recall_noise


class Supplier:
    """For one episode in one trial. The likeliest come first, each with its probability as its
    share."""

    def __init__(self, agent: Agent, traces: EpisodeTraces) -> None:
        self._schema, self._parameters, self._traces = SchemaBag(agent), agent.parameters, traces
        self._lowest = max(0, lowest_probability(agent.parameters))
        self._key = f"{agent.parameters.seed}/{traces.question.trial}/{traces.episode.audit}/"

    def objects(self, node: Candidate, above: Context) -> Iterator[tuple[str, InMind]]:
        """Each with the name of its slot."""
        entry = above.entries.get(node.address.label)
        if entry is None or not self._schema.is_enough(cases := above.counts[entry]):
            return
        found = []
        for usual in above.usual(entry, cases, self._lowest):
            slot, obj = paths.read_slot_label(usual.label)
            candidate = Candidate(obj, slot_address(node.address, slot, obj))
            candidate.is_cued = self._traces.question.names(candidate, is_object=True)
            if supplied := self.supplied(candidate, usual.probability, node.address.path):
                found.append((slot, supplied))
        yield from sorted(found, key=lambda one: -one[1].lead)

    def steps(self, node: Candidate, context: Context) -> list[InMind]:
        if not self._schema.is_enough(cases := self._schema.cases_under(node.address)):
            return []
        found = []
        for usual in context.usual(NO_OWNER, cases, self._lowest):
            if (candidate := node.steps.get(usual.label)) is None:
                name, ordinal = paths.read_step_label(usual.label)
                candidate = Candidate(name, child_address(node.address, name, ordinal))
                candidate.is_cued = self._traces.question.names(candidate, is_object=False)
            if supplied := self.supplied(candidate, usual.probability, node.address.path):
                found.append(supplied)
        return sorted(found, key=lambda one: -one.lead)

    def teller(self) -> str | None:
        """Who usually tells the agent things."""
        hearing = Candidate(HEARING, root_address(HEARING))
        usual = self.objects(hearing, self._schema.context(TOP_CONTEXT))
        return next((one.candidate.name for slot, one in usual if slot == "teller"), None)

    def supplied(self, candidate: Candidate, probability: float, above: str) -> InMind | None:
        parameters, address = self._parameters, candidate.address
        threshold = parameters.fill_threshold
        if parameters.recall_noise:
            threshold += parameters.recall_noise * jitter(f"{self._key}{above}/{address.label}")
        noise = self._traces.noise_apart(f"usual {address.path}")
        lead = parameters.fill_slope * log_odds(probability) + noise
        evidence = (
            lead - parameters.fill_slope * log_odds(threshold) + self._traces.bonus(candidate)
        )
        if probability > self._lowest and evidence > 0:
            return InMind(candidate, DERIVED, lead, evidence, probability)
        return None
