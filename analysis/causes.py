"""False memories: recalled details that the day's log lacks, each with its cause."""

from collections.abc import Iterator
from dataclasses import dataclass

from memgraph.analysis.fates import NO_AUDIT, Fate, audit_key, read_audits
from memgraph.analysis.review import RecalledDetail, Review, ReviewedDay, review
from memgraph.engine import Memory, Slot, paths
from memgraph.engine.access import cue_of, read_current
from memgraph.engine.constants import TOLD
from memgraph.engine.database import Agent
from memgraph.engine.episodes import LivedDetail
from memgraph.engine.log import Day
from memgraph.engine.recall import replaces
from memgraph.engine.schema import SchemaBag


@dataclass(frozen=True, slots=True)
class FalseMemory:
    day: int
    goal: str
    recalled: str
    """The name of a node or an object."""
    actual: str | None
    """What happened in its place, if anything did."""
    cause: str
    """`forgotten`, `schema_drift`, `merge`, `intrusion`, `hearsay` or, with no audit, `unknown`."""
    episode: int
    """The episode's place in its day, from 0."""
    path: str
    actual_path: str | None
    source: str
    confidence: float
    why: str
    teller: str | None = None
    """For hearsay, who told it."""


def false_memories(
    memory: Memory,
    *,
    day: Day | None = None,
    since: Day | None = None,
    until: Day | None = None,
    goal: str | None = None,
) -> list[FalseMemory]:
    """What the agent now recalls wrongly. Of a false branch, only the topmost detail is listed."""
    cue = cue_of(memory, day=day, since=since, until=until, goal=goal)
    return read_current(
        memory,
        lambda agent: [found for one in review(agent, cue) for found in errors_of(agent, one)],
    )


def errors_of(agent: Agent, day: ReviewedDay) -> Iterator[FalseMemory]:
    wrong = [
        (one, item)
        for one in day.reviews
        for path, item in one.details.items()
        if path not in one.lived and item.above.path in one.lived
    ]
    keys = [key for one, _ in wrong for key in _audit_keys(one)]
    audits = read_audits(agent, keys) if wrong else {}
    for one, item in wrong:
        actual = _in_its_place(agent, one, item)
        path = actual.address.path if actual else ""
        own, answering = (audits.get(key, NO_AUDIT).fates.get(path) for key in _audit_keys(one))
        yield _explained(one, item, actual, own, answering)


def _audit_keys(one: Review) -> tuple[str, str]:
    """Of the episode as it was lived, and of the one that answers for it."""
    return audit_key(one.day, one.position), one.retrieval.stored.audit or ""


def _in_its_place(agent: Agent, one: Review, item: RecalledDetail) -> LivedDetail | None:
    """The object that was in the slot, or the sibling of which the false node is a rival."""
    parent = list(one.lived).index(item.above.path)
    missed = (d for path, d in one.lived.items() if d.parent == parent and path not in one.details)
    if isinstance(item.detail, Slot):
        slot, _ = paths.read_slot_label(item.address.path)
        return next(
            (d for d in missed if d.object and paths.read_slot_label(d.address.path)[0] == slot),
            None,
        )
    if item.detail.source == TOLD:
        steps = (d for d in missed if d.object is None)
        return next((d for d in steps if replaces(agent, item.above, item.name, d.name)), None)
    context = SchemaBag(agent).context(item.address.context)
    name = context.first_namesake(item.address.label)
    for detail in missed:
        if detail.object is None:
            other = context.first_namesake(detail.address.label)
            if context.is_rival(name, other, agent.parameters.rival_share):
                return detail
    return None


def _explained(
    one: Review,
    item: RecalledDetail,
    lived: LivedDetail | None,
    own: Fate | None,
    answering: Fate | None,
) -> FalseMemory:
    detail, episode = item.detail, one.retrieval.recollection
    recalled, actual = item.name, lived.name if lived else None
    merged = f"the merged episode of days {episode.first_day}-{episode.last_day}"
    supplied = f'the schema supplies the usual "{recalled}"'
    hearsay = one.retrieval.told.get(item.address.path)
    if hearsay:
        cause, why = "hearsay", f'{hearsay.teller} told of "{recalled}" on day {hearsay.day}'
    elif detail.source == "blended":
        cause, why = "merge", f'"{recalled}" comes from another member of {merged}'
    elif actual is None:
        cause, why = "intrusion", f"it did not happen that time, but {supplied}"
    elif own is None:
        cause, why = "unknown", "the audit of this episode has been deleted"
    elif own.derived:
        cause, why = "schema_drift", f'"{actual}" was dropped as usual then, but now {supplied}'
    elif episode.level and answering and not answering.forgotten:
        cause, why = "merge", f'"{actual}" is outvoted in {merged}, and {supplied}'
    else:
        night = max(own.forgotten, answering.forgotten if answering else 0)
        cause, why = "forgotten", f'"{actual}" was forgotten on night {night}, and {supplied}'
    where = (one.position, item.address.path, lived.address.path if lived else None)
    how = (detail.source, detail.confidence, why)
    teller = hearsay.teller if hearsay else None
    return FalseMemory(one.day, episode.goal, recalled, actual, cause, *where, *how, teller=teller)
