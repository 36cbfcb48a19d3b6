"""The schema: what usually happens. It counts episodes, and gives probabilities."""

from memgraph.engine.schema.bag import SchemaBag
from memgraph.engine.schema.contexts import NO_OWNER, Context, Usual
from memgraph.engine.schema.counting import MAX_SET_SIZE, Detailed, SchemaCounter, sets_of
from memgraph.engine.schema.learning import describe_links, learn
from memgraph.engine.schema.sets import probability
from memgraph.engine.schema.suggestions import warn_of_unknown

__all__ = [
    "MAX_SET_SIZE",
    "NO_OWNER",
    "Context",
    "Detailed",
    "SchemaBag",
    "SchemaCounter",
    "Usual",
    "describe_links",
    "learn",
    "probability",
    "sets_of",
    "warn_of_unknown",
]
