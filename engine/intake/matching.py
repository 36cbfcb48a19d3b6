"""Finds which of a file's lines for one day are in the log already."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property

from memgraph.engine.intake.spool import Row
from memgraph.engine.log import DAY_SECONDS, Line, Outline, action_of, in_order, words_of


class Matching:
    """Pairs lines of a file with lines of the log, one to one.

    So if the file has a line three times and the log has it twice, one is new.
    """

    def __init__(self, rows: Sequence[Row], logged: Sequence[Line]) -> None:
        self._logged = logged
        self._free = dict.fromkeys(range(len(logged)))
        self.new = list(rows)
        """The rows that the log lacks."""
        self.completed: dict[int, Row] = {}
        """By the position of a logged line, the row that tells more of the same action."""
        self.newly_secret: set[int] = set()
        """The numbers of the `completed` rows that are secret, while their logged lines are not."""
        self._numbers: dict[int, int] = {}
        """By the position of a logged line, the number of the row that it is paired with."""
        self._pair_equals()
        for outline in dict.fromkeys([None, *(row.outline for row in self.new)]):
            self._pair_alike(outline)

    @property
    def unpaired(self) -> list[Line]:
        """The logged lines that the file lacks."""
        return [self._logged[position] for position in self._free]

    def look_at_other_days(self, lines: Mapping[int, Sequence[Line]]) -> None:
        """23:30Z is the next day's 00:30+01:00. Yesterday has the key -1, and tomorrow 1."""
        offsets = {row.line.offset for row in self.new} - {None}
        index = _Index()
        for days, own in lines.items() if offsets else ():
            for line in own:
                if line.offset is not None and offsets != {line.offset}:
                    moved = line._replace(clock=line.clock + days * DAY_SECONDS)
                    index.add(moved, _content(line), len(index.positions))
        if index.positions:
            self.new = [
                row
                for row in self.new
                if row.line.offset is None or not index.take(row.line, _content(row.line))
            ]

    def pair_edited(self, row: Row) -> bool:
        """Pair a row with what an erasure has left of it, if that is still logged."""
        for line in [row.line, row.outline(row.line)] if row.outline else [row.line]:
            if waiting := self._by_unedited_part.get(_unedited_part(line)):
                self._pair(position := waiting.popleft(), row)
                self._take_marks(position, row)
                return True
        return False

    @cached_property
    def _by_unedited_part(self) -> dict[Hashable, deque[int]]:
        positions: dict[Hashable, deque[int]] = defaultdict(deque)
        for position in self._free:
            positions[_unedited_part(self._logged[position])].append(position)
        return positions

    def adding_to_logged(self) -> set[int]:
        """The numbers of new rows that have the outline of a logged line, such as one more sensor
        firing in an activity that is logged."""
        found = set()
        for outline in filter(None, {row.outline for row in self.new}):
            known = {(one.clock, _content(one)) for one in map(outline, self._logged)}
            own = ((row.number, outline(row.line)) for row in self.new if row.outline is outline)
            found |= {number for number, one in own if (one.clock, _content(one)) in known}
        return found

    def merged(self, fuller: Sequence[Line], new: Sequence[Line]) -> list[Line]:
        """The day's lines afterwards, given those of the `completed` and the `new` rows.

        A file with outlines does not grow at its end only. So its lines of equal time are put
        in its order, as a single import would have them.
        """
        lines = [*self._logged, *new]
        for position, line in zip(self.completed, fuller, strict=True):
            lines[position] = line
        if not (
            self._numbers and any(row.outline for row in (*self.completed.values(), *self.new))
        ):
            return lines
        numbers = self._numbers | {
            n: row.number for n, row in enumerate(self.new, len(self._logged))
        }
        moved = dict(zip(sorted(numbers), sorted(numbers, key=numbers.__getitem__), strict=True))
        ordered = [lines[moved.get(position, position)] for position in range(len(lines))]
        return lines if in_order(ordered) == in_order(lines) else ordered

    def _pair_equals(self) -> None:
        """The usual case, and the quick one: the same file again."""
        if not self._free:
            return
        positions: dict[Hashable, deque[int]] = defaultdict(deque)
        for position in self._free:
            positions[self._logged[position].columns].append(position)
        rows, self.new = self.new, []
        for row in rows:
            if waiting := positions.get(row.line.columns):
                self._pair(waiting.popleft(), row)
            else:
                self.new.append(row)

    def _pair_alike(self, outline: Outline | None) -> None:
        """Pair lines whose time and content are the same, or else those of their outlines."""
        if not (self._free and self.new):
            return
        cut = outline or (lambda line: line)
        index = _Index()
        for position in self._free:
            line = cut(self._logged[position])
            index.add(line, _content(line), position)
        rows, self.new = self.new, []
        for row in rows:
            line = cut(row.line)
            is_meant = outline in (None, row.outline)
            candidates = index.find(line, _content(line)) if is_meant else ()
            found = next((p for p in candidates if self._pairs_with(p, row, line)), None)
            if found is None:
                self.new.append(row)
            else:
                self._pair(found, row)
                self._take_marks(found, row)
                del index.positions[found]

    def _pair(self, position: int, row: Row) -> None:
        del self._free[position]
        self._numbers[position] = row.number

    def _take_marks(self, position: int, row: Row) -> None:
        """`secret` and `attention` make no other action of a line. No file takes them away."""
        logged, line = self._logged[position], row.line
        marks: dict[str, object] = {}
        if line.secret and not logged.secret:
            marks["secret"] = True
            self.newly_secret.add(row.number)
        if line.attention not in (1, logged.attention):
            marks["attention"] = line.attention
        if marks and position not in self.completed:
            self.completed[position] = row._replace(line=logged.with_fields(**marks))

    def _pairs_with(self, position: int, row: Row, outline: Line) -> bool:
        """Two different firings in one activity have one outline, and are two actions."""
        logged = self._logged[position]
        old, new, bare = map(action_of, (logged, row.line, outline))
        if old == bare != new:
            self.completed[position] = row
        return bare in (old, new) or logged[:2] == row.line[:2]


def _content(line: Line) -> Hashable:
    return action_of(line), words_of(line)


def _unedited_part(line: Line) -> Hashable:
    """An erasure changes only the scene of a line that stays. A file can add the outcome later."""
    return line.clock, action_of(line).trace, line.episode, words_of(line)


class _Index:
    """Finds lines by content and time: by the instant if both have an offset, else by the clock."""

    def __init__(self) -> None:
        self._lists: dict[Hashable, deque[int]] = defaultdict(deque)
        self.positions: dict[int, None] = {}
        """Those that can still be found."""

    def add(self, line: Line, content: Hashable, position: int) -> None:
        self.positions[position] = None
        self._lists[content, "local" if line.offset is None else "zoned", line.clock].append(
            position
        )
        if line.offset is not None:
            self._lists[content, "utc", _utc(line)].append(position)

    def find(self, line: Line, content: Hashable) -> Iterator[int]:
        zoned = ("zoned", line.clock) if line.offset is None else ("utc", _utc(line))
        for time in (zoned, ("local", line.clock)):
            waiting = self._lists.get((content, *time), deque())
            while waiting and waiting[0] not in self.positions:
                waiting.popleft()
            yield from (position for position in waiting if position in self.positions)

    def take(self, line: Line, content: Hashable) -> bool:
        position = next(self.find(line, content), None)
        if position is not None:
            del self.positions[position]
        return position is not None


def _utc(line: Line) -> float:
    return round(line.clock - (line.offset or 0), 6)
