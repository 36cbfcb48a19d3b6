"""All that speaks for the details of one episode, and which of them come to mind.

A detail can be in the episode itself, in later traces, and in merged episodes. These trees are laid
over each other by path.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import inf, log
from typing import NamedTuple

from memgraph.engine.constants import BLENDED, RETOLD, STORED, TOLD
from memgraph.engine.database import Agent
from memgraph.engine.episodes import DetailAddress
from memgraph.engine.hearsay import is_known_as_told
from memgraph.engine.parameters import Parameters
from memgraph.engine.recall.cues import Cue
from memgraph.engine.recall.stored import StoredDetail, StoredEpisode, StoredNode
from memgraph.engine.strength import gain_of, log_strength, noise, strength

_OVERWRITING_LEAD = 1000
"""No strength has a logarithm that comes near this."""


class Trace(NamedTuple):
    """One time that a detail was lived, said or heard."""

    day: int
    gain: float
    tree: StoredEpisode
    """The episode or the later trace that holds it."""


def traces_of(detail: StoredDetail, tree: StoredEpisode, parameters: Parameters) -> list[Trace]:
    """One for each member of the tree that had the detail."""
    gain = gain_of(detail.score, detail.attention, parameters)
    if tree.telling:
        gain *= tree.telling.gain(parameters)
    return [Trace(day, gain, tree) for day in tree.days_of(detail)]


class Copy(NamedTuple):
    """A detail as one tree holds it."""

    tree: StoredEpisode
    detail: StoredDetail


@dataclass(slots=True, eq=False)
class Candidate:
    """A detail that may be recalled."""

    name: str
    address: DetailAddress
    own: StoredDetail | None = None
    later: list[Copy] = field(default_factory=list)
    gist: list[Copy] = field(default_factory=list)
    is_cued: bool = False
    """The question names it, or something beneath it."""
    steps: dict[str, "Candidate"] = field(default_factory=dict)
    """By label."""
    slots: dict[str, dict[str, "Candidate"]] = field(default_factory=dict)
    """By slot, and then by object."""

    def walk(self) -> Iterator["Candidate"]:
        yield self
        for objects in self.slots.values():
            yield from objects.values()
        for step in self.steps.values():
            yield from step.walk()


class InMind(NamedTuple):
    """A candidate that has come to mind, or that the schema supplies."""

    candidate: Candidate
    source: str
    lead: float
    """ln(strength) + noise, by which rivals race."""
    margin: float
    """By how much it passed, and beat its rivals."""
    share: float = 1.0
    """Its confidence if the margin were endless."""
    detail: StoredDetail | None = None
    """The copy that it is taken from."""

    def against(self, rivals: Iterable["InMind"]) -> "InMind":
        """A close race leaves the winner less sure."""
        leads = (self.lead - rival.lead for rival in rivals if rival is not self)
        return self._replace(margin=min([self.margin, *leads]))


@dataclass(frozen=True, slots=True)
class Cueing:
    """What one question does to the strength of all details."""

    cue: Cue = field(default_factory=Cue)
    trial: int = 0
    bonus: float = 0
    contexts: Container[int] = ()
    """Those under which the schema can supply a detail that the question names."""
    pool: "Pool | None" = None

    def names(self, candidate: Candidate, *, is_object: bool) -> bool:
        cue, name = self.cue, candidate.name
        if is_object:
            return name in cue.objects or name in cue.among
        is_root = len(candidate.address.labels) == 1
        if is_root and (name == cue.goal or cue.id is not None):
            return True
        return (
            name == cue.action
            or name in cue.among
            or candidate.address.child_context in self.contexts
        )

    def allows(self, slot: str, obj: str) -> bool:
        """A choice leaves out the other objects of its slot, however strong they are."""
        return not self.cue.among or slot != self.cue.want or obj in self.cue.among


class Pool:
    """The latest episodes that match a question with no day. Their traces add up, path by path."""

    SIZE = 12

    def __init__(self, episodes: Sequence[StoredEpisode]) -> None:
        """The latest comes first."""
        self.audits = {episode.audit for episode in episodes}
        self.copies: dict[str, list[Copy]] = defaultdict(list)
        for episode in reversed(episodes):
            for detail in episode.root.walk():
                self.copies[detail.address.path].append(Copy(episode, detail))


class EpisodeTraces:
    def __init__(
        self,
        agent: Agent,
        episode: StoredEpisode,
        later: Sequence[StoredEpisode],
        question: Cueing,
    ) -> None:
        self.episode, self.question = episode, question
        self._today, self._parameters = agent.present, agent.parameters
        self.root = Candidate(episode.root.name, episode.root.address)
        # An open episode is in short-term memory (§3.1), and is recalled as it is.
        for tree in [episode] if episode.is_open else [episode, *later, *episode.gist]:
            if tree.root.address == self.root.address and self._counts(tree, tree.root):
                self._add(self.root, tree, tree.root)
        if question.bonus:
            self._mark_cued(self.root)

    @cached_property
    def candidates(self) -> dict[str, Candidate]:
        """By path."""
        return {candidate.address.path: candidate for candidate in self.root.walk()}

    def traces(self, candidate: Candidate) -> list[Trace]:
        """Its own trace and its later ones."""
        own = [Copy(self.episode, candidate.own)] if candidate.own else []
        return self._traces([*own, *candidate.later])

    def merged_traces(self, candidate: Candidate) -> list[Trace]:
        """Those in the merged episode that gives it, or else in the finest that has it."""
        return self._traces(self._merged_copies(candidate))

    def strength(self, candidate: Candidate) -> float | None:
        """Today's, of its `traces`, or else of its `merged_traces`. None if it has neither."""
        if traces := self.traces(candidate):
            return strength(traces, self._today, self._parameters)
        return next(map(self._strength_in_gist, self._merged_copies(candidate)), None)

    def holder(self, candidate: Candidate) -> StoredEpisode:
        """The merged episode from whose gist a detail comes to mind, or else the episode itself."""
        found = None if self.by_traces(candidate) else self.by_gist(candidate)
        holders = (tree for tree, detail in candidate.gist if found and detail is found.detail)
        return next(holders, self.episode)

    def by_traces(self, candidate: Candidate) -> InMind | None:
        """Whether it comes to mind by its own trace and its later ones, which add up."""
        if not (candidate.own or candidate.later):
            return None
        lead = self.lead(candidate)
        if (margin := lead + self.bonus(candidate)) <= 0:
            return None
        if own := candidate.own:
            members = len(self.episode.members)
            source = BLENDED if members > 1 else STORED
            return InMind(candidate, source, lead, margin, own.support / members, own)
        first, detail = candidate.later[0]
        source = RETOLD if first.telling and first.telling.claim is None else TOLD
        if any(t.telling and t.telling.overwrites(self._parameters) for t, _ in candidate.later):
            lead += _OVERWRITING_LEAD
        return InMind(candidate, source, lead, margin, 1.0, detail)

    def by_gist(self, candidate: Candidate) -> InMind | None:
        """Whether it comes to mind from a merged episode, the finest first.

        It needs more than a `majority` of the members, since one of two is only a neighbour's. It
        has the same noise as the episode's own trace, so a mere copy is no second chance.
        """
        least = candidate.own.support if candidate.own else 0
        for tree, detail in candidate.gist:
            share = detail.support / len(tree.members)
            if detail.support > least and (share > self._parameters.majority or share == 1):
                total = self._strength_in_gist(Copy(tree, detail))
                lead = (log(total) if total > 0 else -inf) + self._noise(candidate.address.path)
                if (margin := lead + self.bonus(candidate)) > 0:
                    source = BLENDED if len(tree.members) > 1 else STORED
                    return InMind(candidate, source, lead, margin, share, detail)
        return None

    def lead(self, candidate: Candidate) -> float:
        """ln(strength) + noise.

        With a pool, the latest episode that has a detail gets the traces of the others as well.
        """
        if self.episode.is_open:
            return inf
        path, pool = candidate.address.path, self.question.pool
        copies = pool.copies.get(path) if pool else None
        if copies and copies[-1].tree is self.episode:
            return self._lead(self._traces([*copies, *candidate.later]), path)
        return self._lead(self.traces(candidate), path)

    def lead_of_time(self) -> float:
        """The same for the time at which the episode began, which has the strength of its root."""
        return inf if self.episode.is_open else self._lead(self.traces(self.root), "time")

    def bonus(self, candidate: Candidate) -> float:
        return self.question.bonus if candidate.is_cued else 0.0

    def noise_apart(self, key: str) -> float:
        """Noise that does not go with that of the episode's own details."""
        return noise(f"{self.episode.members[0]}/{key}", "", self.question.trial, self._parameters)

    def omitted(self, node: StoredNode) -> set[str]:
        """The labels of the missing steps and objects whose notes come to mind."""
        found = set()
        for label, score in node.omitted.items():
            note = StoredDetail(label, node.address, 1, score, node.attention)
            traces = self._traces([Copy(self.episode, note)])
            if self._lead(traces, f"{node.address.path} - {label}") > 0:
                found.add(label)
        return found

    def is_only_told(self, candidate: Candidate) -> bool:
        """Whether someone has told of it, and no own trace would bring it to mind without that."""
        if not any(tree.telling and tree.telling.claim is not None for tree, _ in candidate.later):
            return False
        own = self._traces([Copy(self.episode, candidate.own)] if candidate.own else [])
        return self._lead(own, candidate.address.path) + self.bonus(candidate) <= 0

    @cached_property
    def is_known_as_told(self) -> bool:
        """Whether what was only told is known for hearsay, even if no teller comes to mind."""
        return self.episode.is_apart or is_known_as_told(self.episode.members[0], self._parameters)

    def teller(self, candidate: Candidate) -> str | None:
        return self.teller_of(tree for tree, _ in candidate.later)

    def teller_of(self, trees: Iterable[StoredEpisode]) -> str | None:
        """Of some later traces' tellers, the one who comes to mind best. Today's always does."""
        tellers = defaultdict(list)
        for tree in trees:
            if tree.teller:
                tellers[tree.teller.name].append(Copy(tree, tree.teller))
        leads = {
            name: inf
            if copies[-1].tree.last_day == self._today
            else log_strength(self._traces(copies), self._today, self._parameters)
            + self.noise_apart(f"told by {name}")
            for name, copies in tellers.items()
        }
        return max((name for name in leads if leads[name] > 0), key=leads.__getitem__, default=None)

    def _traces(self, copies: Iterable[Copy]) -> list[Trace]:
        return [t for tree, detail in copies for t in traces_of(detail, tree, self._parameters)]

    def _lead(self, traces: list[Trace], key: str) -> float:
        return log_strength(traces, self._today, self._parameters) + self._noise(key)

    def _noise(self, key: str) -> float:
        return noise(self.episode.members[0], key, self.question.trial, self._parameters)

    def _merged_copies(self, candidate: Candidate) -> list[Copy]:
        holder = self.holder(candidate)
        return [copy for copy in candidate.gist if copy.tree is holder] or candidate.gist[:1]

    def _strength_in_gist(self, copy: Copy) -> float:
        known, path = copy.tree.strengths, copy.detail.address.path
        if path not in known:
            known[path] = strength(self._traces([copy]), self._today, self._parameters)
        return known[path]

    def _add(self, candidate: Candidate, tree: StoredEpisode, detail: StoredDetail) -> None:
        if tree is self.episode:
            candidate.own = detail
        else:
            (candidate.later if tree.telling else candidate.gist).append(Copy(tree, detail))
        if isinstance(detail, StoredNode):
            for name, slot in detail.slots.items():
                objects = candidate.slots.setdefault(name, {})
                self._add(_candidate(objects, slot.name, slot), tree, slot)
            for child in detail.children:
                if self._counts(tree, child):
                    self._add(_candidate(candidate.steps, child.address.label, child), tree, child)

    def _counts(self, tree: StoredEpisode, node: StoredNode) -> bool:
        """What was told in secret takes no part in an answer that withholds secrets."""
        return node.support > 0 and not (
            node.secret and tree.telling and self.question.cue.is_discreet
        )

    def _mark_cued(self, node: Candidate) -> bool:
        beneath = [self._mark_cued(step) for step in node.steps.values()]
        for slot in (one for objects in node.slots.values() for one in objects.values()):
            slot.is_cued = self.question.names(slot, is_object=True)
            beneath.append(slot.is_cued)
        node.is_cued = any(beneath) or self.question.names(node, is_object=False)
        return node.is_cued


def _candidate(siblings: dict[str, Candidate], key: str, detail: StoredDetail) -> Candidate:
    if key not in siblings:
        siblings[key] = Candidate(detail.name, detail.address)
    return siblings[key]
