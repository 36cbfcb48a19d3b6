"""The log: checked records, the lines that they become, and the pages that hold these."""

from memgraph.engine.log.aliases import Matcher, Namer, Naming, stable_names
from memgraph.engine.log.calendar import Day, day_number, day_told_of
from memgraph.engine.log.content import action_of, words_of
from memgraph.engine.log.day_starts import DayStart
from memgraph.engine.log.exclusions import (
    Reason,
    copy_exclusions,
    exclude,
    excluded,
    hash_of,
    hash_of_line,
    hash_of_parameter,
)
from memgraph.engine.log.gaps import gap_in, line_hash, pruned_hashes, warn_of_gap
from memgraph.engine.log.lines import (
    Columns,
    Line,
    columns_of,
    in_order,
    order_of,
    read_trace,
    receipt_columns,
    spell,
)
from memgraph.engine.log.pages import (
    DAYS_A_BATCH,
    append,
    batches_of_days,
    page_of,
    read,
    read_new,
    remove,
)
from memgraph.engine.log.records import (
    DAY_SECONDS,
    Moment,
    Outline,
    Record,
    Step,
    TraceElement,
    game_clock,
)
from memgraph.engine.log.scenes import (
    BACKSTORY,
    HEARING,
    SCENE,
    Scene,
    SceneFields,
    is_reserved,
    is_scene,
)
from memgraph.engine.log.sources import Source
from memgraph.engine.log.texts import MAX_TEXTS_A_LINE, OBSERVATIONS, Text, checked_texts
from memgraph.engine.log.timekeeping import OPEN, DateOrder, Timekeeping, TimekeepingOf

__all__ = [
    "BACKSTORY",
    "DAYS_A_BATCH",
    "DAY_SECONDS",
    "HEARING",
    "MAX_TEXTS_A_LINE",
    "OBSERVATIONS",
    "OPEN",
    "SCENE",
    "Columns",
    "DateOrder",
    "Day",
    "DayStart",
    "Line",
    "Matcher",
    "Moment",
    "Namer",
    "Naming",
    "Outline",
    "Reason",
    "Record",
    "Scene",
    "SceneFields",
    "Source",
    "Step",
    "Text",
    "Timekeeping",
    "TimekeepingOf",
    "TraceElement",
    "action_of",
    "append",
    "batches_of_days",
    "checked_texts",
    "columns_of",
    "copy_exclusions",
    "day_number",
    "day_told_of",
    "exclude",
    "excluded",
    "game_clock",
    "gap_in",
    "hash_of",
    "hash_of_line",
    "hash_of_parameter",
    "in_order",
    "is_reserved",
    "is_scene",
    "line_hash",
    "order_of",
    "page_of",
    "pruned_hashes",
    "read",
    "read_new",
    "read_trace",
    "receipt_columns",
    "remove",
    "spell",
    "stable_names",
    "warn_of_gap",
    "words_of",
]
