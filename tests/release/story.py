"""The calls that build the store of a new pin, and those that question it.

Each pin keeps its own copy of them, so a change here leaves the earlier releases alone.

Ada has a character, dates, wordings and hearsay. Bo has every noise, and a name that keys must
escape. Cy has the default parameters, and is created after the checkpoint.
"""

from datetime import datetime, timedelta

from tests.lives import QUICK, fields_of, random_life, step

ADA, BO, CY = "ada", "Bo/é #2", "cy"
SAVED_ON, TODAY, LAST_DAY = 7, 16, 21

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
_NOISES = {"score_noise": 0.4, "recall_noise": 0.3, "dating_noise": 0.3, "seed": 7}
_PARAMETERS = {
    ADA: QUICK | {"character": _CHARACTER, "salience": {"lobster": 0.5}, "overwriting": 0.5},
    BO: QUICK | _NOISES,
    CY: {},
}
_CUES = {
    ADA: {"goal": "dinner", "action": "greet", "object": "soup", "person": "Luke"},
    BO: {"goal": "shop", "action": "car", "object": "usual", "person": "other"},
    CY: {"goal": "go_to_work", "action": "bus", "object": "office", "person": "office"},
}
_TABLES = """about-to-be-forgotten false-memories-by-age false-memories-by-cause
    false-memories-by-goal forgotten relations retention rumour schema-drift size substitutions"""
_OWN_NODE = "(own:Episode {name: 'a user made this'})"


def life():
    """It ends on a day under way, of which some actions have been read and some only logged."""
    return [
        *(["create", None, {"name": n, "parameters": _PARAMETERS[n]}] for n in (ADA, BO)),
        _import([ADA, BO], 1, SAVED_ON),
        ["consolidate", None, {"day": SAVED_ON - 1}],
        ["checkpoint", None, {"name": "first week"}],
        ["create", None, {"name": CY, "parameters": _PARAMETERS[CY]}],
        _import([ADA, BO, CY], 1, TODAY - 1),
        ["consolidate", None, {"day": TODAY - 1}],
        ["draw_world", None, {}],
        ["query", None, {"text": f"CREATE {_OWN_NODE}", "write": True}],
        _morning(),
        *(["recollect", agent, {}] for agent in (ADA, BO)),
        ["status", None, {}],
        ["record_lines", None, {"lines": [x for a in _PARAMETERS for x in _lines(a, TODAY)[3:]]}],
    ]


def stages():
    """The calls that follow the life, in their order. An export can answer only some stages."""
    everyone = list(_PARAMETERS)
    return {
        "store as opened": [
            ["checkpoints", None, {}],
            ["query", None, {"text": f"MATCH {_OWN_NODE} RETURN own.name AS name"}],
            *(["query", None, {"text": name, "agent": ADA}] for name in _TABLES.split()),
        ],
        "agents as opened": [
            ["check", None, {}],
            ["agents", None, {}],
            *(["parameters", agent, {}] for agent in everyone),
            *_questions(everyone, TODAY),
            _import(everyone, 1, TODAY),
            _morning(),
        ],
        "agents after more days": [
            ["record_lines", None, {"lines": _lines(ADA, TODAY + 1), "batch": "next day"}],
            _import(everyone, TODAY + 1, LAST_DAY, aliases=None),
            ["consolidate", None, {"day": LAST_DAY - 1}],
            *_questions(everyone, LAST_DAY),
        ],
        "store after a rollback": [
            ["rollback", None, {"name": "first week"}],
            *_questions([ADA, BO], SAVED_ON),
            _import([ADA, BO], 1, SAVED_ON + 2, aliases=None),
            ["consolidate", None, {"day": SAVED_ON + 1}],
            *(["recall", agent, {}] for agent in (ADA, BO)),
            ["check", None, {}],
        ],
    }


def unpinned_fields(call):
    """With `score_noise`, how `why` divides a score into terms is not promised."""
    function, agent, _ = call
    return ["terms"] if (function, agent) == ("why", BO) else []


def _questions(agents, today):
    for agent in agents:
        cues = _CUES[agent]
        singly = [{name: value} for name, value in cues.items()]
        asked = {
            "status": [{}],
            "recall": [
                *({"day": day} for day in range(1, today + 1, 2)),
                *singly,
                *(cue | {"limit": 2, "trial": 1} for cue in singly),
                {"since": 2, "until": 6, "action": cues["action"]},
                {},
            ],
            "recognise": [*singly, {"day": 3, "action": "car"}, {"day": 3, "action": "bus"}],
            "date": [{"goal": cues["goal"]}, {"action": cues["action"], "limit": 3, "trial": 2}],
            "schema": [{"of": cues["goal"]}, {"of": "bus", "given": "travel"}],
            "false_memories": [{}],
            "why": [{"day": 3}, {"day": 6}, {"day": 3, "detail": "travel"}],
            "accuracy": [{}],
            "happened": [{"day": today}],
            "relations": [{}],
            "tell": [{}, {"day": 3, "annotate": True}, {"key": cues["person"], "seed": 1}],
        }
        yield from ([name, agent, one] for name, several in asked.items() for one in several)
    yield ["check", None, {}]


def _import(agents, first, last, aliases=_ALIASES):
    lines = [x for agent in agents for day in range(first, last + 1) for x in _lines(agent, day)]
    return ["import_lines", None, {"lines": lines, "aliases": aliases}]


def _morning():
    lines = [line for agent in _PARAMETERS for line in _lines(agent, TODAY)[:3]]
    return ["record_lines", None, {"lines": lines, "batch": "this morning"}]


def _lines(agent, day):
    return [line | {"agent": agent} for line in {ADA: _ada, BO: _bo, CY: _cy}[agent](day)]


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
