"""For `ask`: the claims that an agent recalls being told, and whether it believes them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from memgraph.engine.constants import ME, TOLD
from memgraph.engine.database import Agent
from memgraph.engine.log import SCENE, Step
from memgraph.engine.recall.candidates import Candidate
from memgraph.engine.recall.cues import Cue, is_own_goal, scene_at
from memgraph.engine.recall.retrieval import retrieve, traces_on
from memgraph.engine.recall.stored import StoredEpisode, StoredNode
from memgraph.engine.recall.supplying import Supplier
from memgraph.engine.recall.traces import EpisodeTraces
from memgraph.engine.results import HeardClaim, Node, Slot
from memgraph.engine.strength import share_of


class _Heard(NamedTuple):
    day: int
    teller: str | None
    about: int
    steps: tuple[Step, ...]
    secret: bool
    confidence: float


def claims_recalled(agent: Agent, cue: Cue, trial: int) -> list[HeardClaim]:
    """Those that match a cue, the latest first. Its days are those that the claims are about."""
    if not agent.has_later_traces:
        return []
    (since, until), trust = cue.span, dict[str, float](map(tuple, agent.run("recall/trust")))
    found = [
        _claim(agent, one, trust.get(one.teller or "", 0), trial)
        for one in _heard(agent, cue, trial)
        if not (one.secret and cue.is_discreet)
        if (not cue.is_dated or since <= one.about <= until) and cue.match(_as_tree(one.steps))
    ]
    return sorted(found, key=lambda claim: claim.day)[::-1]


def _heard(agent: Agent, cue: Cue, trial: int) -> Iterator[_Heard]:
    """What comes to mind of each telling, for as long as the agent knows that it was told."""
    for traces in traces_on(agent, replace(cue, is_quiet=True, is_discreet=False), trial):
        for tree, root in traces.root.later:
            if tree.telling and tree.telling.claim is not None and isinstance(root, StoredNode):
                teller = traces.teller_of([tree]) or Supplier(agent, traces).teller()
                is_known = teller or traces.is_known_as_told
                for steps, secret, evidence in _in_mind(traces, tree, traces.root, root):
                    sure = round(share_of(evidence, [0], agent.parameters), 6)
                    if is_known:
                        yield _Heard(tree.last_day, teller, tree.telling.about, steps, secret, sure)


def _in_mind(
    traces: EpisodeTraces, tree: StoredEpisode, candidate: Candidate, node: StoredNode
) -> Iterator[tuple[tuple[Step, ...], bool, float]]:
    """The traces of one telling that come to mind whole, each with its secrecy and evidence."""
    if found := traces.by_traces(candidate):
        slots = tuple(
            (name, slot.name)
            for name, slot in node.slots.items()
            if traces.by_traces(candidate.slots[name][slot.name])
        )
        step = Step(node.name, slots)
        if not node.children and (node is not tree.root or is_own_goal(_as_tree([step]))):
            yield (step,), node.secret, found.evidence
        for child in node.children:
            for steps, secret, evidence in _in_mind(
                traces, tree, candidate.steps[child.address.label], child
            ):
                yield (step, *steps), secret, evidence


def _as_tree(steps: Sequence[Step]) -> Node:
    step, *below = steps
    slots = {name: Slot(obj, TOLD, 1) for name, obj in step.slots}
    if step.name.startswith(scene_at("")):
        slots["location"] = Slot(step.name.removeprefix(scene_at("")), TOLD, 1)
    return Node(step.name, TOLD, 1, 1, slots, (_as_tree(below),) if below else ())


def _claim(agent: Agent, heard: _Heard, trust: float, trial: int) -> HeardClaim:
    root, action = _as_tree(heard.steps), heard.steps[-1]
    slots, place = dict(action.slots), root.slots.get("location")
    location = slots.pop("location", place.object if place else None)
    return HeardClaim(
        subject=slots.pop("subject", ME if is_own_goal(root) else None),
        action=action.name,
        target=slots.pop("target", None),
        slots=slots,
        location=location,
        about=heard.about,
        teller=heard.teller,
        day=heard.day,
        believed=trust >= 0 and not _is_contradicted(agent, heard, trial),
        confidence=heard.confidence,
    )


def _is_contradicted(agent: Agent, heard: _Heard, trial: int) -> bool:
    """The agent recalls that action on that day, and each time with another object in some slot."""
    goal, action = heard.steps[0].name, heard.steps[-1]
    is_anywhere = goal == SCENE
    cue = Cue(
        day=heard.about, goal=None if is_anywhere else goal, action=action.name, is_quiet=True
    )
    trees = [one.recollection.tree for one in retrieve(agent, cue, trial)]
    nodes = [match.way[-1] for tree in trees for match in cue.matches(tree)]
    return bool(nodes) and all(
        any(name in node.slots and node.slots[name].object != obj for name, obj in action.slots)
        for node in nodes
    )
