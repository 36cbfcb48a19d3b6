"""What a seed makes of a case file: who did it, who looks how, and what everybody lives."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from memgraph.court.case import FACE, LOOK, STRANGER, Case, Witness

_EVENING, _MINUTE = 19 / 24, 1 / 24 / 60
_FEWEST_VISITS, _MOST_VISITS = 0.2, 0.7
_DETAILS_APART = 2

Line = dict[str, Any]
"""The fields of a log line."""


class Plot:
    """The culprit, the one whom the gossip blames, and the usual visitors are drawn separately.

    So nothing but the witnesses' memory points to the culprit, or away from them.
    """

    def __init__(self, case: Case, seed: int) -> None:
        self.case, self.seed = case, seed
        self.crime_day = 7 * case.weeks + 1
        chance, suspects = self.chance("cast"), list(case.suspects)
        self.culprit, self.blamed = chance.choice(suspects), chance.choice(suspects)
        self.looks = {
            name: dict(zip(case.details, values, strict=True)) | {FACE: name}
            for name, values in zip(suspects, _distinct_looks(case, chance), strict=True)
        }
        self.usual_visitors = {name: chance.choice(suspects) for name in case.witnesses}
        self._visits = {name: chance.uniform(_FEWEST_VISITS, _MOST_VISITS) for name in suspects}

    def chance(self, purpose: str) -> Random:
        """Each purpose has its own draws, so nothing that the player does changes them."""
        return Random(f"{self.seed}/{purpose}")

    def guests(self, day: int) -> list[str]:
        """The suspects who spend that evening at the host's."""
        chance = self.chance(f"guests {day}")
        came = [name for name, share in self._visits.items() if chance.random() < share]
        return [name for name in came if (name, day) != (self.culprit, self.crime_day)]

    def lines(self, name: str, day: int) -> Iterator[Line]:
        """What a witness or the host lives on one day."""
        if witness := self.case.witnesses.get(name):
            for hour, goal in enumerate(witness.routine, 7):
                yield {"trace": [goal], "day": day + hour / 24, "outcome": "done"}
            scene = self._at_the_place(name, witness, day)
        else:
            scene = self._at_the_hosts(day)
        for minute, line in enumerate(scene):
            yield line | {"day": day + _EVENING + minute * _MINUTE}

    def _at_the_hosts(self, day: int) -> list[Line]:
        host = self.case.host
        shared = {"location": host.place, "attention": host.attention}
        return [
            {"trace": [self.case.suspects[guest].habit], "subject": guest, **shared}
            for guest in self.guests(day)
        ]

    def _at_the_place(self, name: str, witness: Witness, day: int) -> list[Line]:
        if day == self.crime_day:
            lines = [self._sight(self.culprit, topic, witness.attention) for topic in witness.sees]
            faceless = [] if FACE in witness.sees else [LOOK]  # A guess needs a moment to go into.
            lines += [
                {"trace": [action], "attention": witness.attention}
                for action in (*faceless, self.case.crime)
            ]
            shared: Line = {"subject": STRANGER, "location": self.case.place}
            if witness.feeling:
                shared |= {"feeling": witness.feeling, "intensity": witness.intensity}
            return [line | shared for line in lines]
        if self.chance(f"visit {name} {day}").random() >= self.case.usual_visitor:
            return []
        visitor = self.usual_visitors[name]
        shared = {"subject": visitor, "location": self.case.place}
        return [self._sight(visitor, topic, 1) | shared for topic in self.looks[visitor]]

    def _sight(self, suspect: str, topic: str, attention: float) -> Line:
        action, slot = where_seen(self.case, topic)
        attention *= self.case.face_attention if topic == FACE else 1
        slots = {slot: self.looks[suspect][topic]}
        return {"trace": [action], "slots": slots, "attention": max(attention, 0.01)}


def where_seen(case: Case, topic: str) -> tuple[str, str]:
    """The action and the slot that hold a detail, or the face."""
    detail = case.details.get(topic)
    return (detail.action, detail.slot) if detail else (LOOK, "person")


def _distinct_looks(case: Case, chance: Random) -> list[tuple[str, ...]]:
    """As far as the values allow, no two suspects differ in just one detail."""
    possible = list(product(*(one.values for one in case.details.values())))
    chance.shuffle(possible)
    chosen: list[tuple[str, ...]] = []

    def distance(looks: tuple[str, ...]) -> int:
        differences = (sum(a != b for a, b in zip(looks, one, strict=True)) for one in chosen)
        return min([*differences, _DETAILS_APART])

    for _ in case.suspects:
        chosen.append(max(possible, key=distance))
    return chosen
