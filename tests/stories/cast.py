"""The paper's John and Luke."""

from memgraph.engine import Character, Parameters, Record

JOHN = Character(
    facts={"Luke": {"role": "bully", "pronoun": "he"}, "Ms Hale": {"role": "teacher"}},
    topics={"fight": ["hit", "push"]},
    rules=[
        {"action": "push", "target": "me", "desirability": -6, "praiseworthiness": -4},
        {"action": "fall", "subject": "me", "desirability": -8},
        {"action": "mock", "subject": "bully", "desirability": -3},
    ],
)


def born(store, name="John", character=JOHN, **parameters):
    return store.create(name, Parameters(character=character, **parameters))


def scene(day, *acts, agent="John", **around):
    """Each act is "subject action [target]", or that with a dict of more fields."""
    for minute, act in enumerate(acts):
        text, more = (act, {}) if isinstance(act, str) else act
        subject, action, *target = text.split(" ", 2)
        fields = {"subject": subject, "target": next(iter(target), None), **around, **more}
        yield Record.of([action], day=day + 0.4 + minute / 1440, agent=agent, **fields)


def felt(act, feeling, intensity):
    return act, {"feeling": feeling, "intensity": intensity}
