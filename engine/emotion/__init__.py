"""Characters, and the emotions that events cause in them."""

from memgraph.engine.emotion.appraisal import Appraisal, Emotion
from memgraph.engine.emotion.character import Character, Memento, Name
from memgraph.engine.emotion.emotions import MAX_INTENSITY, VALENCE, emotion_called

__all__ = [
    "MAX_INTENSITY",
    "VALENCE",
    "Appraisal",
    "Character",
    "Emotion",
    "Memento",
    "Name",
    "emotion_called",
]
