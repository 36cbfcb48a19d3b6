"""What an agent has said aloud of an erased episode would bring it back, so that goes too."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from memgraph.engine import Parameters, log
from memgraph.engine.episodes import episodes_of
from memgraph.engine.log import Line, number_of_date
from memgraph.support.values import folded


@dataclass
class Retellings:
    """It must be shown the days in their order."""

    parameters: Parameters
    start: date | None
    _places: dict[int, dict[str, str | None]] = field(default_factory=dict)
    """For each day that has lost lines, each episode's old place with its new one, or None."""
    _gone: dict[int, set[str]] = field(default_factory=dict)
    """The goals of which such a day has no episode left."""
    _gone_texts: set[tuple[int, log.Text]] = field(default_factory=set)

    def note(self, day: int, before: Sequence[Line], after: Sequence[Line | None]) -> None:
        """`after` has None for each line that is erased."""
        gone = (old for old, new in zip(before, after, strict=True) if new is None)
        self._gone_texts.update((day, text) for line in gone for text in line.texts)
        left = [number for number, line in enumerate(after) if line]
        new_places = {
            left[number]: str(place)
            for place, (_, numbers) in enumerate(self._episodes(list(filter(None, after))))
            for number in numbers
        }
        old = self._episodes(before)
        places = [next((new_places[n] for n in own if n in new_places), None) for _, own in old]
        self._places[day] = {str(place): new for place, new in enumerate(places)}
        kept = {goal for (goal, _), new in zip(old, places, strict=True) if new}
        self._gone[day] = {goal for goal, _ in old} - kept

    def after(self, day: int, line: Line) -> Line | None:
        """A line of some day as it must now be. An episode moves up if an earlier one goes."""
        if line.scene is None or not line.scene.said:
            return line
        about, place = self._day(line.scene.day_told_of or day), line.scene.about_episode
        if line.is_only_text:
            return None if (about, line.texts[0]) in self._gone_texts else line
        if place not in self._places.get(about, ()):
            return None if folded(line.steps[0].name) in self._gone.get(about, ()) else line
        if (moved := self._places[about][str(place)]) is None:
            return None
        return line if moved == place else line.with_scene(about_episode=moved)

    def _day(self, about: int | str) -> int:
        if isinstance(about, int):
            return about
        return number_of_date(date.fromisoformat(about), self.start) if self.start else 0

    def _episodes(self, lines: Sequence[Line]) -> list[tuple[str, list[int]]]:
        """Each with its goal and the numbers of its lines."""
        order = log.order_of(lines)
        return [
            (folded(episode.root.name), [order[place] for place in episode.places])
            for episode in episodes_of(lines, self.parameters)
        ]
