"""Exports of formats 2 and 3 have no closing row, so only their graphs can show a missing end.

These checks are of what an agent's last rows give it. They are no check of the agent, since an
export of a damaged one must still open. A file that ends between two agents looks whole.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

Row = list[Any]
_CLOSED_FROM_FORMAT = 4
_LINKED_TO = {
    *("LogDay", "LogPage", "Chronobag", "Draft", "EpisodeNode", "Verbatim", "Person", "Hearsay"),
    *("ParameterChange", "SchemaBag", "SlotContent"),
}


def has_closing_row(saved_format: int) -> bool:
    return saved_format >= _CLOSED_FROM_FORMAT


def checked_for_end(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows of one agent. Raises `EOFError` after the last, if more must have followed."""
    wanting = _Wanting()
    for row in rows:
        (wanting.note_node if row[0] == "node" else wanting.note_link)(row)
        yield row
    if wanting.is_any():
        raise EOFError("it ends in the middle of an agent")


class _Wanting:
    """What the rows so far call for, and have not given yet."""

    def __init__(self) -> None:
        self._count = 0
        self._links_to: set[int] = set()
        self._links_from: Counter[tuple[int, str]] = Counter()
        self._has_log = False
        self._audited_days: set[int] = set()
        self._logged_days: set[int] = set()

    def note_node(self, row: Row) -> None:
        _, labels, properties = row
        number, self._count = self._count, self._count + 1
        if _LINKED_TO.intersection(labels):
            self._links_to.add(number)
        for kind, count in _links_from(labels, properties).items():
            self._links_from[number, kind] = count
        if "Agent" in labels:
            self._has_log = bool(properties["last_day"])
        elif "LogDay" in labels:
            self._logged_days.add(properties["day"])
        elif "Audit" in labels and properties["level"] == 0:
            self._audited_days.add(int(properties["memgraph_id"].split("/")[2]))

    def note_link(self, row: Row) -> None:
        _, start, kind, end, _ = row
        self._links_to.discard(end)
        if (start, kind) in self._links_from:
            self._links_from[start, kind] -= 1

    def is_any(self) -> bool:
        lacks_days = self._audited_days - self._logged_days or (
            self._has_log and not self._logged_days
        )
        return bool(self._links_to or +self._links_from or lacks_days)


def _links_from(labels: list[str], properties: dict[str, Any]) -> dict[str, int]:
    """The fewest links of some types that start at a node."""
    if "Agent" in labels:
        return {"KNOWS": 1, "PRESENT": 1}
    if "Context" in labels:
        return {"EXPECTS": len(properties["labels"])}
    return {"OF": 1} if "SlotContent" in labels else {}
