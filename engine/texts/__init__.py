"""Free text in the memory: each text word for word, and the topics that are left of texts."""

from memgraph.engine.texts.keeping import ReadTexts, drop_todays, keep
from memgraph.engine.texts.sorting import sort_into_topics

__all__ = ["ReadTexts", "drop_todays", "keep", "sort_into_topics"]
