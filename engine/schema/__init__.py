"""The schema: what usually happens. It counts episodes, and gives probabilities."""

from memgraph.engine.constants import NO_OWNER
from memgraph.engine.schema.ageing import RESCALING, days_by_weekday, is_rescaled_before, weight_on
from memgraph.engine.schema.bag import SchemaBag
from memgraph.engine.schema.contexts import Context, Usual
from memgraph.engine.schema.counting import MAX_SET_SIZE, Detailed, SchemaCounter, sets_of
from memgraph.engine.schema.learning import describe_links, learn
from memgraph.engine.schema.sets import probability
from memgraph.engine.schema.suggestions import warn_of_unknown

__all__ = [
    "MAX_SET_SIZE",
    "NO_OWNER",
    "RESCALING",
    "Context",
    "Detailed",
    "SchemaBag",
    "SchemaCounter",
    "Usual",
    "days_by_weekday",
    "describe_links",
    "is_rescaled_before",
    "learn",
    "probability",
    "sets_of",
    "warn_of_unknown",
    "weight_on",
]
