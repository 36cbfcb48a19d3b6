"""Makes secret the lines whose `secret` a release could not read, and kept as an extra field,
and the topics of secret texts."""

import json
from dataclasses import replace

from memgraph.engine import hearsay, intake, log
from memgraph.engine.database import Agent
from memgraph.engine.day import uncount
from memgraph.engine.episodes import details_of, episodes_of
from memgraph.engine.log import MAX_TEXTS_A_LINE, Line
from memgraph.engine.schema import describe_links, learn

_NO = ("", "false", "f", "no", "n", "0", "0.0", "none", "null", "nan", "<na>", "-")
"""Any other value counts as yes, since to withhold too much is the lesser harm."""


def keep_secrets(agent: Agent) -> None:
    texts = set[str]()
    for days in log.batches_of_days(range(1, agent.last_day + 1)):
        for day, before in log.read(agent, days).items():
            after = [line.with_fields(secret=True) if _is_meant(line) else line for line in before]
            texts.update(
                one.words.casefold() for line in after if line.secret for one in line.texts
            )
            if after == before:
                continue
            if day == agent.present:
                uncount(agent)
            log.remove(agent, [day])
            intake.append_copies(agent, {day: after}, slept_through=agent.present - 1)
            if day < agent.present:
                _mark_slept_day(replace(agent, present=day), before, after)
                agent.run("day/finish", state=agent.catch_up_state)
    agent.run("migrations/mark_secret_topics", texts=sorted(texts))


def _is_meant(line: Line) -> bool:
    extra = json.loads(line.more).get("extra", {}) if '"extra"' in line.more else {}
    values = (value for name, value in extra.items() if name.strip().lower() == "secret")
    return any(str(value).strip().lower() not in _NO for value in values)


def _mark_slept_day(then: Agent, before: list[Line], after: list[Line]) -> None:
    stale, fresh = (
        [(one, details_of(one)) for one in episodes_of(lines, then.parameters)]
        for lines in (before, after)
    )
    then.run("day/count", drafts=[], stale=[], **learn(then, fresh, stale, after))
    describe_links(then)
    hearsay.hear(then, [line for line in log.in_order(after) if line.is_lived])
    secrets = {
        f"{then.present}/{episode.position}": [d.address.path for d in details if d.node.secret]
        for episode, details in fresh
    }
    then.run(
        "migrations/mark_secret",
        day=then.present,
        reach=then.parameters.longest_span,
        paths=secrets,
        lines=[number for number, line in enumerate(after) if line.secret],
        texts_a_line=MAX_TEXTS_A_LINE,
    )
