"""The schema: what usually happens. It counts episodes, and gives probabilities."""

from memgraph.engine.schema.bag import SchemaBag
from memgraph.engine.schema.contexts import NO_OWNER, Context, Usual
from memgraph.engine.schema.counting import Detailed, SchemaCounter
from memgraph.engine.schema.learning import describe_links, learn
from memgraph.engine.schema.sets import probability
from memgraph.engine.schema.suggestions import warn_of_unknown

__all__ = [
    "NO_OWNER",
    "Context",
    "Detailed",
    "SchemaBag",
    "SchemaCounter",
    "Usual",
    "describe_links",
    "learn",
    "probability",
    "warn_of_unknown",
]
