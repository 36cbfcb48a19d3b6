"""What an agent has to go on when nothing comes to mind: how familiar a name is."""

from collections import Counter
from collections.abc import Iterable
from math import log

import neo4j

from memgraph.engine.constants import ME
from memgraph.engine.database import Agent
from memgraph.engine.episodes import TOP_CONTEXT
from memgraph.engine.hearsay import heard_about
from memgraph.engine.paths import STEP_SEPARATOR, escape, read_step_label
from memgraph.engine.recall.cues import Cue
from memgraph.engine.schema import SchemaBag
from memgraph.engine.strength import noise
from memgraph.support.chance import draw

_MOST_CONFIDENCE = 0.25


def has_met(agent: Agent, cue: Cue) -> bool:
    """Whether the agent has lived, or been told of, each thing that a cue names."""
    names = {name for name in (cue.goal, cue.action, *cue.objects) if name not in (None, ME)}
    names -= {row["name"] for row in _familiarity(agent, filter(None, names))}
    return not names or names <= {
        n for one in heard_about(agent, 0, agent.present) for n in one.names
    }


def guess(agent: Agent, cue: Cue, step: str | None, trial: int) -> tuple[tuple[str, ...], float]:
    """The choices from the likeliest, and the confidence in that one.

    The agent goes by how often each was in this slot of this step. If none ever was, it goes by
    this slot of any step, and then by how often it has met them at all. So in a line-up it tends
    to pick a familiar face. What it did in secret does not count.
    """
    secrets = +SchemaBag(agent).context(TOP_CONTEXT).secrets if cue.is_discreet else ()
    acts = {read_step_label(path.rpartition(STEP_SEPARATOR)[2])[0] for path in secrets}
    rows, parameters = _familiarity(agent, cue.among, step, acts), agent.parameters
    in_slot = [row for row in rows if row["slot"] == cue.want]
    counts: Counter[str] = Counter()
    for row in [row for row in in_slot if row["is_in_step"]] or in_slot or rows:
        counts[row["name"]] += row["count"]
    question = repr((cue.want, cue.span, cue.goal, cue.action, cue.objects))

    def lead(name: str) -> tuple[float, int]:
        luck = noise(f"guess {question} {name}", "", trial, parameters)
        return log(1 + counts[name]) + luck, draw(f"{parameters.seed}/{trial}/{question}/{name}")

    names = tuple(sorted(cue.among, key=lead, reverse=True))
    share = (1 + counts[names[0]]) / (len(names) + counts.total())
    return names, round(_MOST_CONFIDENCE * share, 6)


def _familiarity(
    agent: Agent, names: Iterable[str], step: str | None = None, left_out: Iterable[str] = ()
) -> list[neo4j.Record]:
    keyed = [{"name": name, "key": escape(name)} for name in names]
    return agent.run("schema/familiarity", names=keyed, step=step, left_out=list(left_out))
