"""Holds a store to the laws that can be checked at rest."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

from memgraph.engine import Memory, Parameters, Store, log, paths, rules
from memgraph.engine.access import with_lock
from memgraph.engine.constants import WEEKDAYS
from memgraph.engine.database import Agent
from memgraph.engine.episodes import details_of, episodes_of
from memgraph.engine.schema import (
    RESCALING,
    Context,
    SchemaBag,
    SchemaCounter,
    is_rescaled_before,
)

_log = logging.getLogger(__name__)
_Counter = tuple[str, str]
"""The key of the schema node that a counter belongs to, and what it counts."""


@dataclass(frozen=True, slots=True)
class Problem:
    agent: str
    problem: str


def check(subject: Store | Memory) -> list[Problem]:
    """All that is wrong with a store or an agent. It changes nothing."""
    memories = [subject] if isinstance(subject, Memory) else subject.memories()
    return [
        Problem(memory.name, problem)
        for memory in memories
        for problem in with_lock(memory, lambda agent: [*_counters(agent), *_graph(agent)])
    ]


def _graph(agent: Agent) -> Iterator[str]:
    parameters = agent.parameters.for_queries()
    for part in ("bags", "trees", "links"):
        yield from sorted(
            row["problem"] or part for row in agent.run(f"check/{part}", **parameters)
        )


def _counters(agent: Agent) -> Iterator[str]:
    """Law 4: every counter equals a count over the log."""
    if gap := log.gap_in(agent):
        _log.warning("The counters are not checked, since %s", gap)
        return
    nodes = {row["key"]: row["node"] for row in agent.run("schema/all")}
    stored: dict[_Counter, int] = {}
    for key, node in nodes.items():
        try:
            stored |= _flat(key, node)
        except (KeyError, IndexError, TypeError, ValueError):
            yield f'the lists of the schema node "{node.get("name")}" are damaged'
    due = {c: n for key, node in _recount(agent).items() for c, n in _flat(key, node).items()}
    for counter in sorted(stored.keys() | due.keys()):
        if (found := stored.get(counter, 0)) != (expected := due.get(counter, 0)):
            key, counted = counter[0], paths.unescape(counter[1])
            where = f' under "{nodes.get(key, {}).get("name", key)}"' if key else ""
            yield f"the counter of {counted}{where} is {found}, but the log gives {expected}"


def _recount(agent: Agent) -> dict[str, dict[str, Any]]:
    schema = SchemaBag(agent, blank=True)
    for days in log.batches_of_days(range(1, agent.present + 1)):
        for day, lines in log.read(agent, days).items():
            if is_rescaled_before(day, agent.parameters):
                _rescale(schema)
            counted = lines[: agent.counted] if day == agent.present else lines
            episodes = episodes_of(counted, agent.parameters)
            SchemaCounter(schema, day).count(
                [(episode, details_of(episode)) for episode in episodes]
            )
    contexts = {
        f"#{key}": context.changes() | _prepared(context, agent.parameters)
        for key, context in schema.contexts.items()
    }
    return contexts | {key: node.changes() for key, node in schema.nodes.items()}


def _rescale(schema: SchemaBag) -> None:
    for context in schema.contexts.values():
        context.rescale(RESCALING)
    for node in schema.nodes.values():
        node.aged_weekdays = node.aged_weekdays and rules.rescale(node.aged_weekdays, RESCALING)


def _prepared(context: Context, parameters: Parameters) -> dict[str, list[int]]:
    """The lists that `cypher/parts/index_context.cypher` must have written."""
    return rules.index_context(
        count=context.count,
        counts=context.counts,
        owners=context.slot_owners,
        namesakes=[context.first_namesake(label) for label in context.labels],
        pairs=context.pairs,
        parameters=parameters,
    )


def _flat(key: str, node: Mapping[str, Any]) -> dict[_Counter, int]:
    if not key.startswith("#"):
        sets = dict(zip([key, *node["sets"]], [node["count"], *node["together"]], strict=True))
        times = [*WEEKDAYS, *(f"{hour}:00" for hour in range(24))]
        times += [f"{weekday}, aged" for weekday in WEEKDAYS]
        lists = (node.get(name, []) for name in ("weekdays", "hours", "aged_weekdays"))
        starts = zip(times, chain(*lists), strict=False)
        return {("", f'"{names}"'): count for names, count in sets.items()} | {
            ("", f'"{key}" starting at {time}'): count for time, count in starts
        }
    context, labels = Context.of(node), node["labels"]
    counters = {"cases": context.count, "episodes": context.episodes or 0}
    for kind in ("counts", "opened", "position_sums"):
        counters |= {f'"{label}" ({kind})': n for label, n in zip(labels, node[kind], strict=True)}
    counters |= {f'"{path}" as secret': count for path, count in context.secrets.items()}
    for pair, count in context.pairs.items():
        counters[" beside ".join(sorted(f'"{labels[entry]}"' for entry in pair))] = count
    counters |= {f'"{labels[entry]}" as likely': 1 for entry in node["likely"]}
    for one, other in zip(node["rivals"], node["rivals_of"], strict=True):
        counters[f'"{labels[one]}" as a rival of "{labels[other]}"'] = 1
    return {(key, counted): count for counted, count in counters.items()}
