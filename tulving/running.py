"""Gives the test to a subject."""

import os
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from memgraph.engine import InputError
from memgraph.support.progress import Progress, silent
from memgraph.tulving.chat import CallError
from memgraph.tulving.design import SESSIONS, Question, Session, Subject, Turn, draw_sessions
from memgraph.tulving.journal import Run, Settings, journal
from memgraph.tulving.materials import Materials
from memgraph.tulving.trials import Trial, scored
from memgraph.tulving.word_files import load_materials


def run(
    subject: Subject,
    materials: Materials | None = None,
    *,
    seed: int = 0,
    sessions: int = SESSIONS,
    file: str | os.PathLike[str] | None = None,
    progress: Progress = silent,
) -> Run:
    """Give the whole test. `file` gets each trial as it happens, and is resumed if it has some."""
    settings = Settings(dict(subject.description), seed, sessions, materials or load_materials())
    drawn = draw_sessions(settings.materials, seed, sessions)
    during = subject if isinstance(subject, AbstractContextManager) else nullcontext()
    if file is None:
        with during:
            return Run(settings, tuple(_new_trials(subject, drawn, seed, (), progress)))
    with during, journal(Path(file), settings) as (saved, save):
        trials = list(saved)
        try:
            for trial in _new_trials(subject, drawn, seed, saved, progress):
                save(trial)
                trials.append(trial)
        except CallError as error:
            advice = f"{file} has the {len(trials):,} trials so far; run again to go on from there"
            raise CallError(f"{error}; {advice}") from error
    return Run(settings, tuple(trials))


def _new_trials(
    subject: Subject,
    sessions: Sequence[Session],
    seed: int,
    saved: Sequence[Trial],
    progress: Progress,
) -> Iterator[Trial]:
    tests = [(session, test) for session in sessions for test in session.tests()]
    questions = [question for _, test in tests for question, _ in test]
    _check_saved(saved, questions)
    if len(saved) == len(questions):
        return
    progress("Studying", 0, len(questions))
    rememberers = subject.study([session.words for session in sessions], seed)
    done = 0
    for session, test in tests:
        earlier: list[Turn] = []
        for question, cue in test:
            if done < len(saved):
                reply = saved[done].reply
            else:
                reply = rememberers[session.number - 1].reply(question, tuple(earlier))
                condition = (session.number, question.task, question.delay, cue.type)
                yield scored(Trial(*condition, cue.word, cue.target, reply), session.words)
            earlier.append((question, reply))
            done += 1
            progress("Trials", done, len(questions))


def _check_saved(saved: Sequence[Trial], questions: list[Question]) -> None:
    if [Question(one.task, one.delay, one.cue) for one in saved] != questions[: len(saved)]:
        raise InputError(
            "the saved trials are not those of their seed, so the run cannot be resumed;"
            " name another file"
        )
