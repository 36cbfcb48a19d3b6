"""Brings the present chronobag and the schema up to the present day's log (§3.2.2)."""

from memgraph.engine import intake, log
from memgraph.engine.database import Agent
from memgraph.engine.episodes import HEARING, LaterTrace, LivedEpisode, details_of, episodes_of
from memgraph.engine.night import hearsay, relations
from memgraph.engine.night.drafts import draft, later_draft
from memgraph.engine.night.later_traces import LaterTraceFinder
from memgraph.engine.schema import Detailed, describe_links, learn
from memgraph.support.errors import InputError


def catch_up(agent: Agent) -> bool:
    """Count and draft the actions that were logged since last time. Says if there were any.

    An episode that has changed is uncounted and drafted anew. So a late line, or one that fills
    an inner slot, leaves the same memory as if it had been there from the start.
    """
    if agent.counted == agent.logged:
        return False
    _count(agent, agent.logged)
    return True


def uncount(agent: Agent) -> None:
    """Take the present day out of the memory and the schema, until the next `catch_up`."""
    if agent.counted:
        _count(agent, 0)


def _count(agent: Agent, actions: int) -> None:
    logged = log.read(agent, [agent.present])[agent.present]
    before, lines = episodes_of(logged[: agent.counted], agent.parameters), logged[:actions]
    after = episodes_of(lines, agent.parameters)
    if not agent.is_within_limits:
        _refuse_if_too_large(agent, after)
    stale, fresh = _unlike(before, after), _unlike(after, before)
    finder = LaterTraceFinder(agent, logged)
    earlier, later = finder.traces(logged[: agent.counted], before), finder.traces(lines, after)
    gone = [episode.position for episode, _ in stale]
    gone += [trace.position for trace in _changed(earlier, later)]
    if gone:
        agent.run("day/uproot", positions=gone)
    agent.has_later_traces |= bool(later)
    learn(agent, fresh, stale)
    agent.run(
        "day/draft",
        drafts=[draft(agent, episode, details) for episode, details in fresh]
        + [later_draft(agent, trace) for trace in _changed(later, earlier)],
        stale=gone,
        has_later_traces=agent.has_later_traces,
        counted=len(lines),
    )
    relations.evaluate(agent, (logged[: agent.counted], before), (lines, after))
    if any(episode.root.name == HEARING for episode, _ in fresh):
        hearsay.hear(agent, lines)
    agent.counted = len(lines)


def bring_up_to_date(agent: Agent) -> None:
    """Catch up for a reader, who needs the day's episodes as trees and the schema's links."""
    if catch_up(agent):
        agent.run("day/plant", day=agent.present, random_ties=agent.parameters.random_ties)
        agent.run("day/link_siblings")
        if agent.has_later_traces:
            agent.run("day/tie_later_traces")
    describe_links(agent)


def _refuse_if_too_large(agent: Agent, episodes: list[LivedEpisode]) -> None:
    """Before store format 3, a day of any size could be logged."""
    try:
        intake.load_of(episodes, f'day {agent.present} of "{agent.name}"')
    except InputError as error:
        raise InputError(f"{error}. `memgraph erase --day {agent.present}` removes it") from None


def _changed(traces: list[LaterTrace], others: list[LaterTrace]) -> list[LaterTrace]:
    return [trace for number, trace in enumerate(traces) if [trace] != others[number : number + 1]]


def _unlike(episodes: list[LivedEpisode], others: list[LivedEpisode]) -> list[Detailed]:
    return [
        (episode, details_of(episode))
        for episode in episodes
        if episode.position >= len(others) or not episode.is_like(others[episode.position])
    ]
