"""The calls that build the store of a new pin.

Each pin keeps its own copy of them, so a change here leaves the earlier releases alone.

Ada has a character, dates, wordings and hearsay. Bo has every noise, and a name that keys must
escape. Cy has the default parameters, and is created after the first checkpoint. Di has the preset
`human`, is born late, keeps texts and a secret, and recalls aloud. Ed lives as Cy does, but has
had a day erased and his first days pruned.
"""

from datetime import datetime, timedelta

from memgraph.loaders import load_parameters
from tests.lives import QUICK, fields_of, random_life, step

ADA, BO, CY, DI, ED = "ada", "Bo/é #2", "cy", "di", "ed"
SAVED_ON, SAVED_AGAIN_ON, TODAY, LAST_DAY = 7, 10, 16, 21

_ALIASES = {"brew a cuppa": "make_tea", "put the kettle on": "make_tea"}
_CHARACTER = {
    "rules": [
        {"action": "push", "target": "me", "desirability": -6, "praiseworthiness": -4},
        {"action": "help", "subject": "friend", "desirability": 3, "praiseworthiness": 4},
        {"action": "eat", "slots": {"food": "liver"}, "like": -5},
    ],
    "goals": {"take_exam": {"success": 6, "failure": 8, "probability": 0.7}},
    "relations": {"Luke": {"like": -2, "respect": 1}, "Ann": {"like": 3}},
    "facts": {"Luke": {"role": "bully", "pronoun": "he"}, "Ann": {"role": "friend"}},
    "topics": {"fight": ["hit", "push"]},
    "backstory": [
        {"subject": "Ann", "action": "rescue", "target": "me", "location": "lake"}
        | {"feeling": "gratitude", "intensity": 9}
    ],
}
_TRUSTING = {
    "rules": [{"action": "hit", "target": "Ann", "desirability": -5, "praiseworthiness": -5}],
    "relations": {"Ann": {"like": 3, "respect": 3}},
}
_NOISES = {"score_noise": 0.4, "recall_noise": 0.3, "dating_noise": 0.3, "seed": 7}
_PARAMETERS = {
    ADA: QUICK | {"character": _CHARACTER, "salience": {"lobster": 0.5}, "overwriting": 0.5},
    BO: QUICK | _NOISES | {"settling_days": 2},
    CY: {},
    DI: load_parameters("human").model_dump(mode="json") | {"character": _TRUSTING},
}
_OWN_NODE = "(own:Episode {name: 'a user made this'})"


def life():
    """It ends on a day under way, of which some actions have been read and some only logged."""
    return [
        *(["create", None, {"name": n, "parameters": _PARAMETERS[n]}] for n in (ADA, BO)),
        _import([ADA, BO], 1, SAVED_ON),
        ["consolidate", None, {"day": SAVED_ON - 1}],
        ["checkpoint", None, {"name": "first week"}],
        *(
            ["create", None, {"name": n, "parameters": _PARAMETERS.get(n, {})}]
            for n in (CY, DI, ED)
        ),
        _import([ADA, BO, CY, DI, ED], 1, TODAY - 1),
        ["consolidate", None, {"day": SAVED_AGAIN_ON - 1}],
        ["recall", DI, {"day": 4, "goal": "picnic", "aloud": True}],
        ["quotes", DI, {"key": "mayor", "aloud": True}],
        ["change_parameters", DI, {"gain": 1.0}],
        ["checkpoint", None, {"name": "later"}],
        ["consolidate", None, {"day": TODAY - 1}],
        ["erase", ED, {"day": 12}],
        ["prune", ED, {"until": 8}],
        ["draw_world", None, {}],
        ["query", None, {"text": f"CREATE {_OWN_NODE}", "write": True}],
        _morning(),
        *(["recollect", agent, {}] for agent in (ADA, BO, DI)),
        ["status", None, {}],
        ["record_lines", None, {"lines": [x for a in _PARAMETERS for x in _lines(a, TODAY)[3:]]}],
    ]


def _import(agents, first, last):
    lines = [x for agent in agents for day in range(first, last + 1) for x in _lines(agent, day)]
    return ["import_lines", None, {"lines": lines, "aliases": _ALIASES}]


def _morning():
    lines = [line for agent in _PARAMETERS for line in _lines(agent, TODAY)[:3]]
    return ["record_lines", None, {"lines": lines, "batch": "this morning"}]


def _lines(agent, day):
    lines = {ADA: _ada, BO: _bo, CY: _cy, DI: _di, ED: _cy}[agent](day)
    return [line | {"agent": agent} for line in lines]


def _ada(day):
    """Her car on day 3 is an exception, her drink changes for good, and she forgets to lock up."""
    tea = list(_ALIASES)[day % 2]
    food = {2: "lobster", 9: "liver", 14: "lobster"}.get(day, "soup")
    yard = {"location": "yard", "people": ["Ann"], "in_sight": ["ball"]}
    hours = {
        7.0: {"trace": ["breakfast", tea], "slots": {"leaf": "green" if day < 5 else "black"}},
        8.0: day not in (6, 15) and {"trace": ["go_to_work", "lock_door"]},
        8.1: {"trace": ["go_to_work", "travel", "car" if day == 3 else "bus"]},
        8.5: {"trace": ["go_to_work", step("greet", person="Priya")], "outcome": "done"},
        10.0: day in (5, 13) and {"trace": ["take_exam", "write"], "outcome": "failed"},
        12.0: day % 4 == 0 and {"trace": ["push"], "subject": "Luke", "target": "ada", **yard},
        12.1: day % 8 == 0 and {"trace": ["help"], "subject": "Ann", "target": "ada", **yard},
        12.2: day == 12 and {"trace": ["cry"], "feeling": "ashamed", "intensity": 2},
        15.0: day in (6, 14, 16, 18) and _rumour(day - 2),
        19.0: {"trace": ["dinner", "eat"], "slots": {"food": food}, "extra": {"table": day}},
    }
    midnight = datetime(2024, 3, 3) + timedelta(days=day)
    return [
        line | {"time": (midnight + timedelta(hours=hour)).isoformat()}
        for hour, line in hours.items()
        if line
    ]


def _rumour(about):
    if about % 4:
        return {"trace": ["dinner", step("eat", food="pie")], "teller": "Ann", "about": about}
    scene = {"subject": "Luke", "target": "Ann", "location": "yard"}
    return {"trace": ["hit"], "teller": "Priya", "about": about, **scene}


def _bo(day):
    return fields_of(day, random_life(5, LAST_DAY)[day - 1][:2])


def _cy(day):
    travel = ["go_to_work", "travel", step("car" if day == 3 else "bus", to="office")]
    traces = [["go_to_work", "lock_door"], travel, ["dinner", "cook"], ["dinner", "eat"]]
    return [{"trace": trace, "day": day + n / 100} for n, trace in enumerate(traces)]


def _di(day):
    """She has cake on day 4, and is told that it was pie, by one who also speaks ill of Kurt."""
    picnic = {"trace": ["picnic", "eat"], "location": "park", "people": ["Kurt"]}
    told = {"teller": "Ann", "about": 4}
    hours = {
        7: {"text": "I opened the cafe.", "location": "cafe"},
        9: day == 6 and {"text": "I am running for mayor.", "speaker": "Kurt", "salience": 0.6},
        12: picnic | {"slots": {"food": "cake" if day == 4 else "bread"}, "attention": 2},
        13: day % 3 and {"trace": ["picnic", "pack"]},
        15: day in (7, 8) and picnic | {"slots": {"food": "pie"}, **told},
        16: day == 8 and {"trace": ["hit"], "subject": "Kurt", "target": "Ann", **told},
        23: day == 5 and {"trace": ["steal"], "slots": {"item": "key"}, "secret": True},
    }
    return [line | {"day": day + hour / 24} for hour, line in hours.items() if line and day >= 3]
