"""What an import must not give an agent, although its log lacks it. Only hashes of that are kept.

Users' stores hold these hashes, so what goes into them must not change.
"""

import json
from collections import Counter
from collections.abc import Iterable
from hashlib import blake2b
from typing import Literal

from memgraph.engine.database import Agent
from memgraph.engine.log.content import action_of, words_of
from memgraph.engine.log.lines import Line
from memgraph.engine.parameters import Parameters
from memgraph.support.batches import batches

Reason = Literal["erased", "edited", "respelt", "setting"]
"""erased   A line that was taken out.
edited   A line that the log has without an erased person.
respelt  A line that the log has as an earlier release spelt it.
setting  An alias, a character or a table of saliences that named an erased person. Or a value
         of a preset that has been refitted since the agent was made with it.
"""
_HASHES_A_NODE = 1000


def exclude(agent: Agent, reason: Reason, hashes: Iterable[int]) -> None:
    if lists := list(batches(hashes, _HASHES_A_NODE)):
        agent.run("log/exclude", reason=reason, lists=lists)


def excluded(agent: Agent, reason: Reason) -> Counter[int]:
    return Counter(one for (some,) in agent.run("log/excluded", reason=reason) for one in some)


def copy_exclusions(original: Agent, twin: Agent) -> None:
    for reason in ("erased", "edited", "respelt", "setting"):
        exclude(twin, reason, excluded(original, reason).elements())


def hash_of_line(agent: Agent, day: int, line: Line) -> int:
    """It stays the same when day 1 moves."""
    *action, scene = action_of(line)
    when = agent.start.toordinal() + day if agent.start else day
    return hash_of([when, float(line.clock), action, scene and scene.fields, words_of(line)])


def hash_of_parameter(parameters: Parameters, name: str) -> int:
    return hash_of(
        [name, parameters.model_dump(mode="json", include={name}, exclude_defaults=True)]
    )


def hash_of(value: object) -> int:
    """It fits an integer of Neo4j."""
    digest = blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=7).digest()
    return int.from_bytes(digest)
