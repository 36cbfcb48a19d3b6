"""Soar's episodic memory and PyACTUp, on the benchmark's life."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import pyactup
import soar_sml

from bench import life

_CRASH_SAFE = ("epmem --set lazy-commit off", "epmem --set optimization safety")
_LEVELS = ("goal", "method", "step", "act")
_RETRIEVE = """sp {retrieve
    (state <top> ^superstate nil ^epmem.command <command> ^io.input-link.wanted <wanted>)
    --> (<command> ^query.io.input-link <wanted>)}"""


class Soar:
    """One decision cycle stores one action. Only changed values are sent, which suits Soar best."""

    def __init__(self, *, crash_safe: bool) -> None:
        self._folder = TemporaryDirectory()
        self._kernel = soar_sml.Kernel.CreateKernelInCurrentThread(
            True, soar_sml.Kernel.kSuppressListener
        )
        self._kernel.SetAutoCommit(False)
        self._agent = self._kernel.CreateAgent("bench")
        for command in (
            *("trace 0", "soar wait-snc on", "soar timers off", "soar stop-phase input"),
            *("epmem --set trigger dc", "epmem --set exclusions svs", "epmem --set database file"),
            f"epmem --set path {Path(self._folder.name, 'epmem.db').as_posix()}",
            *(_CRASH_SAFE if crash_safe else ()),
            "epmem --set learning on",
            _RETRIEVE,
        ):
            self._command(command)

    def close(self) -> None:
        """The default mode commits here."""
        self._kernel.Shutdown()
        self._folder.cleanup()

    def live(self, actions: Iterable[life.Action]) -> None:
        inputs = _tree(self._agent.GetInputLink(), dict.fromkeys(life.Action._fields, ""))
        count = 0
        for action in actions:
            count += 1
            for field, element in inputs.items():
                if element.GetValue() != (value := str(getattr(action, field))):
                    element.Update(value)
            self._cycle()
        assert int(self._command("epmem --stats time")) > count
        self._command("epmem --set trigger none")

    def timed_recall(self, cue: dict) -> tuple[float, bool]:
        """Soar gives the latest action that matches best. Says whether it matches fully."""
        start = perf_counter()
        wanted = self._agent.GetInputLink().CreateIdWME("wanted")
        _tree(wanted, cue)
        self._cycle()
        seconds = perf_counter() - start
        is_found = "^graph-match 1" in self._command("print (* ^graph-match *)")
        wanted.DestroyWME()
        self._cycle()
        return seconds, is_found

    def _cycle(self) -> None:
        self._agent.Commit()
        self._agent.RunSelf(1)

    def _command(self, line: str) -> str:
        reply = self._agent.ExecuteCommandLine(line)
        assert self._agent.GetLastCommandLineResult(), reply
        return reply


def _tree(node, values: dict) -> dict:
    """The day at the top, a node for each level down to the last one given, and then the slots."""
    elements = {"day": node.CreateStringWME("day", str(values["day"]))} if "day" in values else {}
    for level in _LEVELS if values.keys() - {"day", "goal"} else _LEVELS[:1]:
        node = node.CreateIdWME(level)
        if level in values:
            elements[level] = node.CreateStringWME("name", values[level])
    slots = (slot for slot in ("first", "second") if slot in values)
    return elements | {slot: node.CreateStringWME(slot, values[slot]) for slot in slots}


def soar_actions_a_second(days: int, *, crash_safe: bool) -> float:
    actions = list(life.actions(days))
    with closing(Soar(crash_safe=crash_safe)) as soar:
        start = perf_counter()
        soar.live(actions)
    return len(actions) / (perf_counter() - start)


def pyactup_memory(days: int) -> pyactup.Memory:
    """One chunk an action, with no index."""
    memory = pyactup.Memory()
    for action in life.actions(days):
        memory.learn(action._asdict(), advance=1)
    return memory
