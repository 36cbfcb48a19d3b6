"""The calls that build the store of a new pin, and those that question it.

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
_CUES = {
    ADA: {"goal": "dinner", "action": "greet", "object": "soup", "person": "Luke"},
    BO: {"goal": "shop", "action": "car", "object": "usual", "person": "other"},
    CY: {"goal": "go_to_work", "action": "bus", "object": "office", "person": "office"},
    DI: {"goal": "picnic", "action": "eat", "object": "cake", "person": "Kurt"},
}
_TABLES = """about-to-be-forgotten false-memories-by-age false-memories-by-cause
    false-memories-by-goal forgotten relations retention rumour schema-drift size substitutions"""
_TABLES_OF_STRENGTH = "later-traces races strength-by-age"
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


def stages():
    """The calls that follow the life, in their order. An export can answer only some stages."""
    everyone = list(_PARAMETERS)
    return {
        "store as opened": [
            ["checkpoints", None, {}],
            ["query", None, {"text": f"MATCH {_OWN_NODE} RETURN own.name AS name"}],
            *(["query", None, {"text": name, "agent": ADA}] for name in _TABLES.split()),
            *(["query", None, {"text": name, "agent": DI}] for name in _TABLES_OF_STRENGTH.split()),
        ],
        "agents as opened": [
            ["check", None, {}],
            ["agents", None, {}],
            *(["parameters", agent, {}] for agent in everyone),
            *_questions(everyone, TODAY),
            *([name, ED, {}] for name in ("status", "recall")),
            _import(everyone, 1, TODAY),
            _morning(),
        ],
        "agents after more days": [
            ["record_lines", None, {"lines": _lines(ADA, TODAY + 1), "batch": "next day"}],
            _import(everyone, TODAY + 1, LAST_DAY, aliases=None),
            ["consolidate", None, {"day": LAST_DAY - 1}],
            *_questions(everyone, LAST_DAY),
        ],
        "store after a rollback to a later checkpoint": [
            ["rollback", None, {"name": "later"}],
            *([name, agent, {}] for name in ("status", "recall") for agent in [*everyone, ED]),
            ["parameters", DI, {}],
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
    """Neither the wording around a quotation is promised nor, with `score_noise`, how `why` divides
    a score into terms."""
    function, agent, _ = call
    if function == "quotes":
        return ["sentence"]
    return ["terms"] if function == "why" and agent in (BO, DI) else []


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
                {"goal": cues["goal"], "order": "retrieval"},
                {},
            ],
            "ask": [
                {"want": "action", "goal": cues["goal"], "usually": True},
                {"want": "time", "action": cues["action"]},
                {"want": "food", "day": 4},
                {"want": "teller", "day": 4},
                *({"want": "action", "day": 5, "secrets": one} for one in (False, True)),
            ],
            "quotes": [{"key": key} for key in ("mayor", "opened the cafe") if agent == DI],
            "recognise": [*singly, {"day": 3, "action": "car"}, {"day": 3, "action": "bus"}],
            "date": [{"goal": cues["goal"]}, {"action": cues["action"], "limit": 3, "trial": 2}],
            "schema": [{"of": cues["goal"]}, {"of": "bus", "given": "travel"}],
            "false_memories": [{}],
            "why": [
                {"day": 3},
                {"day": 6},
                {"day": 3, "detail": "eat" if agent == DI else "travel"},
            ],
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
