"""Which sentence model a search among texts uses."""

import logging
import os
from importlib.util import find_spec

from memgraph.engine import MemgraphError
from memgraph.engine.log import Matcher
from memgraph.engine.texts.search import Model
from memgraph.lexicon.meaning import Meaning
from memgraph.lexicon.mixing import AnyOf

_log = logging.getLogger(__name__)


def model_for(near: Matcher | None) -> Model:
    """The model within a matcher. Without a matcher it is the usual one, if that can be had."""
    if near is None:
        return _USUAL
    matchers = near.matchers if isinstance(near, AnyOf) else [near]
    return Model(lambda: next((one for one in matchers if isinstance(one, Meaning)), None)).load()


def usual_meaning() -> Meaning | None:
    """A model that the user has chosen is never done without."""
    if os.environ.get("MEMGRAPH_EMBEDDINGS"):
        return Meaning()
    if not find_spec("onnxruntime"):
        return None
    try:
        return Meaning()
    except MemgraphError as error:
        _log.warning("Searching by words alone: %s", error)
        return None


_USUAL = Model(usual_meaning)
