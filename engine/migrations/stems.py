"""Part of the migration from format 3, whose stems came from any version of snowballstemmer.

Ours are those of version 3.2. Version 2.2 differs in a few words, such as "university".
"""

import re
from collections import defaultdict

from memgraph.engine.database import Agent
from memgraph.support.english import stems_in

_CHANGED = re.compile(r"(emerg|inter|later|organ|past|univers).+|[aeo](.)\2|evening|.+og")
"""Our stems for those words. Of ours and the old one, one begins with the other."""


def restem(agent: Agent) -> None:
    """Corrects a topic's stems by its phrase, its keywords and the texts that it still has."""
    rows = agent.run("migrations/topic_words")
    ours: dict[str, set[str]] = defaultdict(set)
    for key, words, _ in rows:
        ours[key].update(stems_in(words))
    topics = [[key, _corrected(stems, ours[key])] for key, _, stems in rows if stems]
    agent.run("migrations/restem", topics=topics)


def _corrected(topic: dict[str, list[str]], ours: set[str]) -> dict[str, list[str]]:
    """A negation is a pair of stems, with a space between them."""
    stored = {stem for some in topic.values() for one in some for stem in one.split()}
    new = {
        old: stem
        for stem in sorted(filter(_CHANGED.fullmatch, ours - stored))
        for old in stored - ours
        if _is_older_form(old, stem)
    }
    return {
        name: [" ".join(new.get(stem, stem) for stem in one.split(" ")) for one in some]
        for name, some in topic.items()
    }


def _is_older_form(old: str, stem: str) -> bool:
    if stem.endswith("og"):
        return old == f"{stem}ist"
    return stem.startswith(old) and len(old) >= min(4, len(stem) - 1)
