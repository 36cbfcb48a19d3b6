"""Free text in the memory: each text word for word, and the topics that are left of texts.

`keeping` stores the day's texts, and `sorting` groups them into `topics` at night. The subpackage
`search` finds them again. It is not imported here, since it needs numpy and the rest does not.
"""

from memgraph.engine.texts.keeping import ReadTexts, drop_todays, keep
from memgraph.engine.texts.sorting import sort_into_topics

__all__ = ["ReadTexts", "drop_todays", "keep", "sort_into_topics"]
