"""Fit the Tulving Test's four values to Tulving's people, on a seed that no report uses.

Each is searched in turn, on the cells that it decides. Put the first three into
`tulving/remembering.py`, and `near_threshold` into the presets.
"""

from functools import partial
from statistics import fmean

from scipy.optimize import minimize_scalar

from memgraph.engine.parameters import preset
from memgraph.server import open_store
from memgraph.tulving import MemorySubject, load_materials
from memgraph.tulving.design import draw_sessions
from memgraph.tulving.published import PEOPLE
from memgraph.tulving.replies import NO, NONE

SEED, SESSIONS = 101, 24
SEARCHES = {
    "attention": ((0.08, 0.24), "identification", ["copy"]),
    "closeness": ((0.45, 0.65), "identification", ["associate", "unrelated"]),
    "rhyme": ((0.4, 0.7), "identification", ["rhyme"]),
    "near_threshold": ((0.15, 0.55), "familiarity", ["associate", "rhyme", "unrelated"]),
}


def error(store, found, name, value):
    _, task, cue_types = SEARCHES[name]
    own = found | {name: round(float(value), 3)}
    changes = {key: own.pop(key) for key in ["near_threshold"] if key in own}
    subject = MemorySubject(store, parameters=preset("human").model_copy(update=changes), **own)
    sessions, answers = draw_sessions(load_materials(), SEED, SESSIONS), {}
    with subject:
        for session, rememberer in zip(
            sessions, subject.study([s.words for s in sessions], SEED), strict=True
        ):
            for question, cue in (trial for test in session.tests() for trial in test):
                if question.task == task and cue.type in cue_types:
                    said = rememberer.reply(question, ()) not in (NO, NONE)
                    answers.setdefault((cue.type, task, question.delay), []).append(said)
    rmse = fmean((fmean(said) - PEOPLE[cell]) ** 2 for cell, said in answers.items()) ** 0.5
    print(f"{name} = {value:.3f}: RMSE {rmse:.3f}", flush=True)
    return rmse


if __name__ == "__main__":
    found = {}
    with open_store() as store:
        for name, ((low, high), *_) in SEARCHES.items():
            options = {"xatol": (high - low) / 8}
            best = minimize_scalar(
                partial(error, store, found, name), bounds=(low, high), options=options
            )
            found[name] = round(float(best.x), 3)
    print(found)
