"""The log: checked records, the lines that they become, and the pages that hold these."""

from memgraph.engine.log.aliases import Matcher, Namer, Naming, stable_names
from memgraph.engine.log.lines import Columns, Line, columns_of, read_trace, spell
from memgraph.engine.log.pages import DAYS_A_BATCH, append, batches_of_days, page_of, read
from memgraph.engine.log.records import Moment, Record, Step, TraceElement
from memgraph.engine.log.scenes import Scene, SceneFields, scene_fields

__all__ = [
    "DAYS_A_BATCH",
    "Columns",
    "Line",
    "Matcher",
    "Moment",
    "Namer",
    "Naming",
    "Record",
    "Scene",
    "SceneFields",
    "Step",
    "TraceElement",
    "append",
    "batches_of_days",
    "columns_of",
    "page_of",
    "read",
    "read_trace",
    "scene_fields",
    "spell",
    "stable_names",
]
