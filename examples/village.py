"""A village with a theft on day 37. docs/characters.md questions its people.

Run it to add them to your store: python examples/village.py
"""

from collections.abc import Iterator

from memgraph.engine import Character, Parameters, Record, Store
from memgraph.loaders import load_parameters
from memgraph.server import open_store

THEFT = 37
"""A Tuesday."""
HEDDA = Character(
    facts={name: {"pronoun": "she"} for name in ("Rosa", "Lene", "Mirjam")},
    rules=[{"action": "steal", "desirability": -5, "praiseworthiness": -7}],
    relations={"Lene": {"like": 5, "respect": 4}, "Jost": {"like": -4, "respect": -4}},
)


def hedda(day: int) -> Iterator[dict]:
    """She bakes every morning, and goes to church on Sundays."""
    yield {"hour": 6, "trace": ["bake_bread"], "location": "bakery"}
    if day % 7 == 0:
        yield {"hour": 10, "trace": ["go_to_church"]}
        yield {"hour": 12, "trace": ["go_to_the_orchard"]}
    place = "under the doormat" if day == THEFT else "on the hook"
    key = {"slots": {"item": "key", "place": place}, "attention": 3 if day == THEFT else 1}
    yield {"hour": 22.5, "trace": ["lock_up", "leave"], **key}
    if day != THEFT:
        return
    yield {"hour": 9, "trace": ["sell"], "subject": "Mirjam", "location": "market", "salience": 0.3}
    thief = {"subject": "pedlar", "location": "granary", "attention": 2}
    loot = {"item": "lantern", "wearing": "grey hood"}
    yield {"hour": 15, "trace": ["steal"], "slots": loot, **thief}
    yield {"hour": 15.1, "trace": ["run"], "slots": {"to": "ferry"}, "salience": 0.6, **thief}
    company = {"location": "inn", "people": ["Lene", "Rosa"], "salience": 0.3}
    yield {"hour": 19, "trace": ["play_cards"], **company}
    gossip = {"hour": 20, "subject": "Anton", "about": THEFT - 1, "attention": 3}
    yield {"trace": ["borrow"], "slots": {"item": "ladder"}, "teller": "Lene", **gossip}
    yield {"trace": ["cheat"], "target": "Rosa", "teller": "Jost", **gossip}


def anton(day: int) -> Iterator[dict]:
    """He was the pedlar, and keeps that to himself."""
    yield {"hour": 8, "trace": ["mend_nets"], "location": "ferry"}
    if day == THEFT:
        theft = {"slots": {"item": "lantern"}, "location": "granary", "salience": 0.9}
        yield {"hour": 15, "trace": ["rob_the_granary", "steal"], "secret": True, **theft}


def live(store: Store, days: int = THEFT + 30) -> None:
    """Log so many days, and sleep through the night of the theft."""
    human = load_parameters("human").model_dump()
    store.create("Hedda", Parameters(**human | {"character": HEDDA}))
    store.create("Anton", Parameters(**human))
    store.import_records(
        Record.of(agent=name, day=day + line.pop("hour") / 24, **_ended(line))
        for name, lines in {"Hedda": hedda, "Anton": anton}.items()
        for day in range(1, days + 1)
        for line in lines(day)
    )
    for name in ("Hedda", "Anton"):
        store.memory(name).consolidate(THEFT)


def _ended(line: dict) -> dict:
    return line if "subject" in line else line | {"outcome": "done"}


if __name__ == "__main__":
    with open_store() as opened:
        live(opened)
