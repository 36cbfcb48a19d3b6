"""Calls of the public API as JSON data, so that any release can make them.

A call is `[function, agent, keywords]`. Without an agent, the function is given the store.
"""

from memgraph import analysis, lexicon, simulator, stories, transfer
from memgraph.engine import Naming, Parameters, Record


def make(store, call):
    function, agent, keywords = call
    subject = store if agent is None else store.memory(agent)
    if function in _FUNCTIONS:
        return _FUNCTIONS[function](subject, **keywords)
    if hasattr(transfer, function):
        return getattr(transfer, function)(subject, **keywords)
    return getattr(subject, function)(**keywords)


def _import_lines(store, lines, aliases=None):
    naming = aliases and Naming(aliases)
    return store.import_records([Record.of(**line) for line in lines], naming=naming)


def _record_lines(store, lines, batch=None):
    return store.record([Record.of(**line) for line in lines], batch=batch)


_FUNCTIONS = {
    "create": lambda store, name, parameters: store.create(name, Parameters(**parameters)),
    "import_lines": _import_lines,
    "record_lines": _record_lines,
    "query": lambda store, text, **keywords: analysis.query(store, text, **keywords),
    "draw_world": lambda store: simulator.draw_world(store, simulator.load_world()),
    "recollect": analysis.recollect,
    "quotes": lambda memory, **keywords: stories.search(memory, near=lexicon.Stems(), **keywords),
}
