"""Calls of the public API as JSON data, so that a later release can make them again.

A call is `[function, agent, keywords]`. Without an agent, the function is given the store.
"""

from types import SimpleNamespace

from memgraph import analysis, lexicon, simulator, stories, transfer
from memgraph.engine import Naming, Parameters, Record


def make(store, call):
    function, agent, keywords = call
    subject = store if agent is None else store.memory(agent)
    if function in _FUNCTIONS:
        return _FUNCTIONS[function](subject, **keywords)
    return getattr(subject, function)(**keywords)


def _create(store, name, parameters):
    store.create(name, Parameters(**parameters))


def _import_lines(store, lines, aliases=None):
    naming = aliases and Naming(aliases)
    return store.import_records([Record.of(**line) for line in lines], naming=naming)


def _record_lines(store, lines, batch=None):
    return store.record([Record.of(**line) for line in lines], batch=batch)


def _query(store, text, agent=None, write=False):
    """Rows are results and not mappings, because they may gain columns."""
    return [SimpleNamespace(**row) for row in analysis.query(store, text, agent=agent, write=write)]


def _quotes(memory, **keywords):
    """By words alone, so that no model's version matters."""
    found = stories.search(memory, near=lexicon.MATCHERS["stems"](), **keywords)
    return [one for one in found.memories if one.kind == "verbatim"]


_FUNCTIONS = {
    "create": _create,
    "import_lines": _import_lines,
    "record_lines": _record_lines,
    "query": _query,
    "parameters": lambda memory: memory.parameters,
    "draw_world": lambda store: simulator.draw_world(store, simulator.load_world()),
    "accuracy": analysis.accuracy,
    "check": analysis.check,
    "false_memories": analysis.false_memories,
    "happened": analysis.happened,
    "recollect": analysis.recollect,
    "why": analysis.why,
    "relations": stories.relations,
    "tell": stories.tell,
    "quotes": _quotes,
    "checkpoint": transfer.checkpoint,
    "checkpoints": transfer.checkpoints,
    "rollback": transfer.rollback,
    "erase": transfer.erase,
    "prune": transfer.prune,
}
