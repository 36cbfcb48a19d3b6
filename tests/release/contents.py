"""What a store's agents hold, as JSON data, read through names that every release has."""

from memgraph.analysis import happened, query
from memgraph.engine import InputError
from memgraph.transfer import checkpoints, rollback

_COUNTS = ("days", "actions", "episodes", "lived_details", "slept_through", "stored_details")
_STORED = """
MATCH (:Agent {name: $name})-[:HOLDS]->(bag)-[:CONTAINS]->()-[:HAS_CHILD*0..]->(node)
UNWIND [''] + [(node)-[slot:SLOT]->() | slot.name + '=' + slot.object] AS slot
RETURN bag.level AS level, bag.first_day AS day, node.path AS path, slot
ORDER BY level, day, path, slot
"""


def contents(store):
    return {name: _of_agent(store, name) for name in store.agents()}


def contents_of_checkpoints(store):
    """This rolls the store back to each."""
    found = {}
    for name in sorted(one.name for one in checkpoints(store)):
        found[name] = {agent: _of_agent(store, agent) for agent in rollback(store, name).restored}
    return found


def _of_agent(store, name):
    memory = store.memory(name)
    days = range(1, memory.status().days + 1)
    log = [_logged(memory, day) for day in days]
    status = memory.status()
    return {
        "log": log,
        "counts": {count: getattr(status, count) for count in _COUNTS},
        "stored details": [list(row.values()) for row in query(store, _STORED, {"name": name})],
    }


def _logged(memory, day):
    try:
        return [_tree(episode) for episode in happened(memory, day)]
    except InputError:
        return "deleted"


def _tree(node):
    slots = {name: slot.object for name, slot in node.slots.items()}
    return [node.name, slots, [_tree(child) for child in node.children]]
