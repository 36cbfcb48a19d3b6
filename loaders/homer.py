"""HOMER+ households (Patel, Prakash and Chernova, 2023): a folder with one script a day.

A script's section is an episode, and a trace is activity > variant > label > verb.
"""

import logging
import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from memgraph.engine import InputError
from memgraph.engine.log import Line
from memgraph.loaders.loader import Loaded, Options, record_at
from memgraph.support.errors import located
from memgraph.support.files import lines, origin

_FOLDERS = ("scripts_train", "scripts_test")
_MINUTES_A_DAY = 1440
_CLOCK = r"(?:(?P<days>\d)day - )?(?P<hour>\d\d?):(?P<minute>\d\d)"
_SCHEDULE = re.compile(rf"\S.* \({_CLOCK} - .*\)")
_SECTION = re.compile(r"### *(?P<variant>(?P<activity>.+?)(?:-[^-]*?)?)(?:\.txt)?")
_ACTION = re.compile(r"\[(?P<verb>\w+)\](?P<objects>(?: *<[^<>]+> *\([\d.]+\)){0,2})(?: *\[\d+\])?")
_OBJECT = re.compile(r"<([^<>]+)> *\(([\d.]+)\)")
_END = re.compile(r"\d+(?:\.\d+)?")
_LABEL = re.compile(rf"## *(?P<label>.*?) *until {_CLOCK}")
_NO_ACTION = re.compile(r"|<<Graph Changes>>|[-+] .*|\(s\).*|[\d.]+: .* moved\w*")
_log = logging.getLogger(__name__)


def is_household(path: Path) -> bool:
    return path.name in _FOLDERS or any((path / folder).is_dir() for folder in _FOLDERS)


def records(path: Path, options: Options) -> Loaded:
    folders = [path / folder for folder in _FOLDERS if (path / folder).is_dir()] or [path]
    scripts = [script for folder in folders for script in _scripts_in(folder)]
    if not scripts:
        raise InputError(f"{path} has no HOMER+ scripts, such as scripts_train/000.txt")
    ids: dict[str, str] = {}
    for day, script in enumerate(scripts, 1):
        yield from _Script(script, day, options.agent, ids).records()


def _scripts_in(folder: Path) -> list[Path]:
    numbered = (file for file in folder.glob("*.txt") if file.stem.isdecimal())
    scripts = sorted(numbered, key=lambda file: int(file.stem))
    if others := sorted(set(folder.glob("[0-9]*")) - set(scripts)):
        listed = ", ".join(file.name for file in others[:10])
        _log.warning("%s: only files named like 000.txt are read, and not %s", folder, listed)
    for earlier, later in pairwise(scripts):
        if int(later.stem) > int(earlier.stem) + 1:
            _log.warning("%s is taken as the day after %s, as none is between", later, earlier.name)
    return scripts


class _Action(NamedTuple):
    verb: str
    slots: dict[str, str]
    minute: float
    origin: str


class _Script:
    """One day. Actions wait for their label, which comes after them and can be missing."""

    def __init__(self, path: Path, day: int, agent: str, first_ids: dict[str, str]) -> None:
        self._path, self._day, self._agent = path, day, agent
        self._first_ids = first_ids
        self._minute = 0.0
        self._sections = 0
        self._goal: list[str] = []
        self._waiting: list[_Action] = []

    def records(self) -> Loaded:
        for number, line in enumerate(lines(self._path), 1):
            text = line.replace("<<Activity Change>>", "").strip()
            if _END.fullmatch(text):
                self._minute = max(self._minute, float(text))
            elif not _NO_ACTION.fullmatch(text):
                yield from self._read(text, origin(self._path, number))
        yield from self._release()

    def _read(self, text: str, origin: str) -> Loaded:
        if self._goal and (found := _ACTION.fullmatch(text)):
            objects = (self._object(*pair) for pair in _OBJECT.findall(found["objects"]))
            slots = dict(zip(("object", "target"), objects, strict=False))
            self._waiting.append(_Action(found["verb"], slots, self._minute, origin))
        elif found := _SECTION.fullmatch(text):
            yield from self._release()
            self._sections += 1
            self._goal = [found["activity"], found["variant"]]
        elif (found := _LABEL.fullmatch(text)) and found["label"] == "Idle":
            yield from self._release()
            self._minute = max(self._minute, _minutes(found))
        elif found:
            yield from self._release(found["label"])
        elif not self._goal and (found := _SCHEDULE.fullmatch(text)):
            self._minute = self._minute or _minutes(found)
        else:
            yield located(origin, f"this is no line of a HOMER+ script: {text!r:.80}")

    def _object(self, name: str, number: str) -> str:
        """The first sink is `sink` and another `sink_120`, so no name changes as a folder grows."""
        return name if self._first_ids.setdefault(name, number) == number else f"{name}_{number}"

    def _release(self, label: str = "") -> Loaded:
        for action in self._waiting:
            yield record_at(
                action.origin,
                [*self._goal, *filter(None, [label]), action.verb],
                day=self._day + min(action.minute, _MINUTES_A_DAY - 0.001) / _MINUTES_A_DAY,
                agent=self._agent,
                slots=action.slots,
                episode=self._sections,
                outline=_without_label,
            )
        self._waiting.clear()


def _without_label(line: Line) -> Line:
    """A label comes after its actions, so a script that is still being written may lack it."""
    return line.with_steps(lambda steps: (*steps[:2], *steps[2:][-1:]))


def _minutes(clock: re.Match[str]) -> int:
    return int(clock["days"] or 0) * _MINUTES_A_DAY + int(clock["hour"]) * 60 + int(clock["minute"])
