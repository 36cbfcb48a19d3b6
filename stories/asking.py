"""Questions, answered as data and in one sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Unpack

from memgraph.engine import Answer, Memory
from memgraph.engine.access import interview
from memgraph.engine.database import Agent
from memgraph.engine.log import Matcher
from memgraph.engine.recall import Cue, CueFields, Interview
from memgraph.stories.answering import answer_in_words
from memgraph.stories.past import Past
from memgraph.stories.quoting import quoted_answer
from memgraph.stories.speaker import Speaker
from memgraph.stories.templates import Templates


@dataclass(frozen=True, slots=True)
class Reply(Answer):
    """An `Answer`, and what the agent says."""

    text: str = ""


def ask(
    memory: Memory,
    want: str,
    *,
    among: Sequence[str] | None = None,
    or_none: bool = False,
    aloud: bool = False,
    trial: int = 0,
    usually: bool = False,
    claim: Mapping[str, str] | None = None,
    asker: str = "you",
    secrets: bool = False,
    near: Matcher | None = None,
    templates: Templates | None = None,
    **cue: Unpack[CueFields],
) -> Reply:
    """`Memory.ask`, with a sentence. The asker is spoken to as "you"."""

    def worded(agent: Agent, asked: Cue, answer: Answer) -> Reply:
        speaker = Speaker(Past(agent, trial=trial), seed=trial, listener=asker, templates=templates)
        if answer.quote and answer.day:
            text = quoted_answer(speaker, answer.quote, answer.day)
        else:
            text = answer_in_words(speaker, answer, want, asked, is_choice=bool(among))
        return Reply(**{one.name: getattr(answer, one.name) for one in fields(answer)}, text=text)

    asking = Interview(
        want=want,
        among=among,
        or_none=or_none,
        aloud=aloud,
        trial=trial,
        usually=usually,
        claim=claim,
        asker=asker,
        secrets=secrets,
        near=near,
    )
    return interview(memory, asking, cue, worded)
