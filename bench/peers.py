"""Soar's episodic memory and PyACTUp, on the benchmark's life."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import pyactup
import soar_sml

from bench import life

_CRASH_SAFE = ("epmem --set lazy-commit off", "epmem --set optimization safety")


def soar_actions_a_second(days: int, *, crash_safe: bool) -> float:
    """One decision cycle stores one action. Only changed values are sent, which suits Soar best."""
    actions = list(life.actions(days))
    kernel = soar_sml.Kernel.CreateKernelInCurrentThread(True, soar_sml.Kernel.kSuppressListener)
    kernel.SetAutoCommit(False)
    agent = kernel.CreateAgent("bench")
    with TemporaryDirectory() as folder:
        for command in (
            "trace 0",
            "soar wait-snc on",
            "soar timers off",
            "soar stop-phase input",
            "epmem --set trigger dc",
            "epmem --set exclusions svs",
            "epmem --set database file",
            f"epmem --set path {Path(folder, 'epmem.db').as_posix()}",
            *(_CRASH_SAFE if crash_safe else ()),
            "epmem --set learning on",
        ):
            reply = agent.ExecuteCommandLine(command)
            assert agent.GetLastCommandLineResult(), reply
        inputs = _soar_inputs(agent.GetInputLink())
        start = perf_counter()
        for action in actions:
            for field, element in inputs.items():
                if element.GetValue() != (value := str(getattr(action, field))):
                    element.Update(value)
            agent.Commit()
            agent.RunSelf(1)
        assert int(agent.ExecuteCommandLine("epmem --stats time")) > len(actions)
        kernel.Shutdown()  # The default mode commits here.
        return len(actions) / (perf_counter() - start)


def _soar_inputs(node) -> dict:
    inputs = {"day": node.CreateStringWME("day", "")}
    for level in ("goal", "method", "step", "act"):
        node = node.CreateIdWME(level)
        inputs[level] = node.CreateStringWME("name", "")
    return inputs | {slot: node.CreateStringWME(slot, "") for slot in ("first", "second")}


def pyactup_memory(days: int) -> pyactup.Memory:
    """One chunk an action, with no index."""
    memory = pyactup.Memory()
    for action in life.actions(days):
        memory.learn(action._asdict(), advance=1)
    return memory
