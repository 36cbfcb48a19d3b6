"""Brings the present chronobag and the schema up to the present day's log (§3.2.2)."""

from memgraph.engine import hearsay, intake, texts
from memgraph.engine.database import Agent
from memgraph.engine.day.drafts import draft, later_draft
from memgraph.engine.day.present_day import Change, PresentDay
from memgraph.engine.episodes import HEARING, details_of
from memgraph.engine.log import Line
from memgraph.engine.schema import describe_links, learn
from memgraph.support.errors import InputError


def bring_up_to_date(agent: Agent) -> None:
    """Catch up for a reader, who needs the day's episodes as trees and the schema's links.

    If the agent is behind, the caller must hold the memory's lock.
    """
    if not agent.is_behind:
        return
    if change := catch_up(agent):
        _replant(agent, change)
    describe_links(agent)


def catch_up(agent: Agent) -> Change | None:
    """Count and draft the actions that were logged since last time, if there are any.

    An episode that has changed is uncounted and drafted anew. The caller sees to the trees, and
    saves the agent's `catch_up_state`.
    """
    if agent.counted == agent.logged:
        return None
    day, added = PresentDay.of(agent)
    first = agent.counted
    change = _count(agent, day, day.extend(agent, added), added)
    texts.keep(agent, added, first)
    if agent.texts:
        texts.place(agent, day.logged, change.fresh)
    return change


def uncount(agent: Agent) -> None:
    """Take the present day out of the memory and the schema, until the next `catch_up`."""
    if agent.counted:
        day, _ = PresentDay.of(agent)
        texts.drop_todays(agent)
        _replant(agent, _count(agent, day, day.replace(agent, []), []))


def _count(agent: Agent, day: PresentDay, change: Change, added: list[Line]) -> Change:
    if not agent.is_within_limits:
        _refuse_if_too_large(agent, day)
    stale, fresh = ([(one, details_of(one)) for one in own] for own in (change.stale, change.fresh))
    agent.has_later_traces |= bool(change.fresh_traces)
    counts = learn(agent, fresh, stale, added)
    agent.counted = len(day.lines)
    agent.run(
        "day/count",
        drafts=[draft(agent, episode, details) for episode, details in fresh]
        + [later_draft(agent, trace) for trace in change.fresh_traces],
        stale=change.stale_positions,
        **counts,
    )
    if (first := change.first_other_evaluation) is not None:
        others = day.evaluations.numbered(first)
        agent.run("day/evaluate", day=agent.present, first=first, evaluations=others)
    if any(episode.root.name == HEARING for episode in change.fresh):
        day.told = hearsay.hear(agent, day.lines, day.told)
    return change


def _replant(agent: Agent, change: Change) -> None:
    plant(agent, change.fresh_positions, change.stale_positions)
    may_trust_otherwise = agent.has_later_traces and change.first_other_evaluation is not None
    if change.fresh_traces or may_trust_otherwise:
        agent.run("day/tie_later_traces")


def plant(agent: Agent, fresh: list[int], stale: list[int]) -> None:
    """Make trees of the drafts at the `fresh` positions, and take out those at the `stale` ones."""
    agent.run(
        "day/replant",
        all=False,
        stale=stale,
        fresh=fresh,
        near=sorted({position + step for position in fresh for step in (-1, 0, 1)}),
        day=agent.present,
        rival_share=agent.parameters.rival_share,
        state=agent.catch_up_state,
    )
    agent.has_outdated_links = False


def _refuse_if_too_large(agent: Agent, day: PresentDay) -> None:
    """A day that was copied or restored has not been measured yet."""
    try:
        intake.load_of(day.lines, day.episodes, f'day {agent.present} of "{agent.name}"')
    except InputError as error:
        raise InputError(f"{error}. `memgraph erase --day {agent.present}` removes it") from None
