"""Retention (§5, 2): facts that are studied once, as in Carpenter and others (2008), and the
everyday life around them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from memgraph.engine import Record
from memgraph.experiments.free_recall import FREE_RECALL, free_recall
from memgraph.experiments.study import Effect, Measure, Panel, Study, mean_of
from memgraph.experiments.subject import Subject
from memgraph.experiments.trials import Rule, Trial

GOAL = "lab_facts"
STUDY_DAYS = range(4, 8)
DIARY_DAYS = range(8, 12)
"""Ordinary days, which are recalled freely. On a study day, the facts would use up the capacity."""
FACTS, ANSWERS = 20, 20
SALIENCE = 0.8
"""The facts are learnt on purpose."""
LONGEST_LIFE = 56
"""Nothing is lived after this day. Empty days age a memory as much, and are faster to run.

One line is logged after the last test, so that the store does not warn that the log has ended.
"""


def facts(subject: Subject, delays: Sequence[int]) -> Iterator[Trial]:
    answers = [f"answer_{n}" for n in range(ANSWERS)]
    learnt = {
        day: [(f"question_{day}_{n}", subject.dice.choice(answers)) for n in range(FACTS)]
        for day in STUDY_DAYS
    }
    records = [
        Record.of([GOAL, question], day=day + 0.6, slots={"answer": answer}, salience=SALIENCE)
        for day in learnt
        for question, answer in learnt[day]
    ]
    last = DIARY_DAYS[-1] + max(delays)
    subject.live(min(last, LONGEST_LIFE), [*records, Record.of(["lab_end"], day=last + 1)])
    for day, delay in subject.tests([*STUDY_DAYS, *DIARY_DAYS], delays):
        if day in DIARY_DAYS:
            yield from free_recall(subject, day, delay)
            continue
        recalled = subject.recalled(day, GOAL, "answer")
        for fact in learnt[day]:
            item = " @answer=".join(fact)
            yield Trial(subject.seed, "fact", day, delay, item, True, recalled.get(fact, 0.0))


def _answer(trials: Sequence[Trial], rule: Rule) -> list[Trial]:
    """The response rule: noise can lose a recalled fact, but cannot bring back a forgotten one."""
    return [
        replace(trial, chance=trial.strength and rule.chance(trial.strength))
        if trial.condition == "fact"
        else trial
        for trial in trials
    ]


def _a_day(trials: Sequence[Trial]) -> float:
    return len(trials) / len(DIARY_DAYS)


_FACTS, _TRUE, _DETAILS = "facts recalled", "true of details recalled", "details recalled a day"

STUDY = Study(
    "retention",
    subjects=4,
    delays=(0, 1, 2, 7, 14, 42, 120, 365),
    measures=(
        Measure(_FACTS, facts, ("fact",)),
        Measure(_TRUE, facts, (FREE_RECALL,), mean_of(lambda trial: trial.is_true)),
        Measure(_DETAILS, facts, (FREE_RECALL,), _a_day, is_proportion=False),
    ),
    effects=(
        Effect("facts are lost by 42 days", (_FACTS, 1), ((_FACTS, 42),), {"forgetting": False}),
    ),
    panels=(
        Panel("Facts recalled", {"model": _FACTS}, has_power_law=True),
        Panel("Free recall: how much", {"model": _DETAILS}, y="details a day"),
        Panel("Free recall: how true", {"model": _TRUE}, floor=0.5),
    ),
    respond=_answer,
    fitted={"noise": (0.01, 3)},
)
