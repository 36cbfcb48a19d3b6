"""A trial, and how its reply is scored."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from memgraph.tulving.replies import YES, answer_in


@dataclass(frozen=True, slots=True)
class Trial:
    """One cue in one task, with what the subject said to it."""

    session: int
    task: str
    delay: str
    cue_type: str
    cue: str
    target: str | None
    reply: str
    answer: str | None = None
    """`yes`, `no`, `none` or a word. None if the reply could not be read."""
    is_positive: bool = False
    """It said yes, or named any word of the list."""
    is_target: bool = False
    """It named the cue's target."""


def scored(trial: Trial, words: Collection[str]) -> Trial:
    """A trial with the answer that its reply holds, marked against the study list."""
    answer = answer_in(trial.reply, trial.task, trial.cue)
    if trial.task == "familiarity":
        return replace(trial, answer=answer, is_positive=answer == YES, is_target=False)
    is_listed = answer in words
    return replace(
        trial, answer=answer, is_positive=is_listed, is_target=is_listed and answer == trial.target
    )
