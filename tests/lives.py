"""Lives for tests: the paper's, and seeded random ones."""

from dataclasses import dataclass, field
from random import Random

from memgraph.engine import Record


def commute(means):
    return [["go_to_work", "travel", means]]


def days_of(*stretches):
    """From (how many days, each day's traces) to a list with the traces of every day."""
    return [traces for count, traces in stretches for _ in range(count)]


def log(store, days, agent="ada"):
    store.import_records(
        Record.of(trace, day=day, agent=agent)
        for day, traces in enumerate(days, 1)
        for trace in traces
    )
    return store.memory(agent)


def live(store, *stretches, agent="ada"):
    """Log some stretches of days, and sleep through them."""
    days = days_of(*stretches)
    memory = log(store, days, agent)
    memory.consolidate(len(days))
    return memory


def step(name, **slots):
    return {"name": name, "slots": slots}


def names(episode):
    return [node.name for node in episode.tree.walk()]


def shape(node):
    """A recalled tree without its sources, to compare with `Tree.shape`."""
    slots = {name: slot.object for name, slot in node.slots.items()}
    return node.name, slots, [shape(child) for child in node.children]


@dataclass
class Tree:
    name: str
    slots: dict = field(default_factory=dict)
    children: list = field(default_factory=list)
    salience: float = 0
    outcome: str | None = None
    feeling: str | None = None
    """As its line states it, so only an atomic action has one."""
    intensity: float | None = None

    def actions(self):
        return [action for child in self.children for action in child.actions()] or [self]

    def shape(self):
        return self.name, self.slots, [child.shape() for child in self.children]

    def traces(self):
        own = {"name": self.name, "slots": self.slots, "salience": self.salience or None}
        below = [trace for child in self.children for trace in child.traces()]
        return [[own, *trace] for trace in below or [[]]]


_PLANS = {
    "work": ["travel", "type", "walk", "type", "rest"],
    "shop": ["travel", "walk", "pay", "walk"],
    "cook": ["chop", "stir", "eat"],
    "rest": ["sit", "rest"],
    "bus": ["walk", "pay", "sit"],
}


def random_life(seed, days):
    """Routines with alternatives, gaps, swaps, namesakes, recursion, failures and a change."""
    dice = Random(seed)
    return [
        [_episode(dice, day > days / 2) for _ in range(dice.choice([0, 2, 3, 3, 4, 5]))]
        for day in range(1, days + 1)
    ]


def with_feelings(life, seed):
    """Gives feelings to some of a life's actions. Few intensities are used, so that some tie."""
    dice = Random(f"feelings {seed}")
    for action in (action for day in life for tree in day for action in tree.actions()):
        if dice.random() < 0.2:
            action.feeling = dice.choice(["joy", "fear", "anger", "bored"])
            action.intensity = dice.choice([None, 0, 0.5, 2, 2, 4, 9])
    return life


def _episode(dice, is_late):
    tree = _tree(dice, dice.choice(["work", "work", "shop", "cook", "nap"]), is_late, 0)
    tree.outcome = dice.choices([None, "done", "failed", "abandoned"], [8, 8, 1, 1])[0]
    return tree


def _tree(dice, name, is_late, depth):
    tree = Tree(name, salience=dice.choices([0, 0.4, 0.9], [60, 1, 1])[0])
    if name in ("eat", "pay", "shop") and dice.random() < 0.93:
        tree.slots["with"] = dice.choices(["usual", "other", "gem"], [25, 2, 1])[0]
    steps = [
        step for step in _PLANS.get(name, []) if dice.random() < 0.95 - 0.1 * max(depth - 1, 0)
    ]
    if name == "travel":
        steps = dice.choices(["bus", "car"], [1, 12] if is_late else [12, 1])
    if len(steps) > 1 and dice.random() < 0.15:
        dice.shuffle(steps)
    if dice.random() < 0.04:
        steps.append("sneeze")
    for step_name in steps if depth < 5 else []:
        if not tree.children or tree.children[-1].name != step_name:
            tree.children.append(_tree(dice, step_name, is_late, depth + 1))
    return tree


def fields_of(day, episodes):
    """A day's lines, with the episodes interleaved as if they interrupted each other."""
    lines = []
    for number, tree in enumerate(episodes):
        traces = tree.traces()
        for index, (trace, action) in enumerate(zip(traces, tree.actions(), strict=True)):
            fields = {"day": day + (3 * number + index) / 1000, "episode": number}
            if action.feeling:
                fields |= {"feeling": action.feeling, "intensity": action.intensity}
            outcome = tree.outcome if index == len(traces) - 1 else None
            lines.append({"trace": trace, "outcome": outcome, **fields})
    return sorted(lines, key=lambda line: line["day"])


def records_of(life, agent="ada"):
    return [
        Record.of(**fields, agent=agent)
        for day, episodes in enumerate(life, 1)
        for fields in fields_of(day, episodes)
    ]


QUICK = {"grace_days": 1, "landmark_age": (6, 8, 10, 12), "salience": {"gem": 0.8}}
"""Parameters under which a short life meets every pass."""
