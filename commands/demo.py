"""The demo: a simulated life, its nights, and one false memory explained."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option, Typer

from memgraph.commands import options, terminal, trees
from memgraph.commands.analysing import summary_of
from memgraph.commands.terminal import say

if TYPE_CHECKING:
    from memgraph.analysis import FalseMemory
    from memgraph.engine import Memory

app = Typer()

DAYS = 42


@app.command()
def demo(
    seed: Annotated[int, Option(min=0, help="Another seed gives another life.")] = 0,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Let an agent live for weeks, and show what it remembers wrongly and why."""
    from memgraph.analysis import false_memories
    from memgraph.simulator import draw_world, load_world, simulate

    name = f"demo-{seed}" if seed else "demo"
    with options.open_store(folder, uri) as store:
        terminal.tell(f'The agent "{name}" lives for {DAYS} days, and sleeps after each.')
        store.import_records(simulate(days=DAYS, seed=seed, agent=name))
        draw_world(store, load_world())
        memory = store.memory(name)
        with terminal.progress_bar() as progress:
            memory.consolidate(DAYS, progress=progress)
        found = false_memories(memory)
        if as_json:
            return terminal.show_json({"status": memory.status(), "false_memories": found})
        _show_life(memory, found)
        if found:
            _show_example(memory, _plainest(found))
    return _show_next_steps(name, folder, uri)


def _show_life(memory: "Memory", found: list["FalseMemory"]) -> None:
    status = memory.status()
    say()
    say(f"After {status.days} days and {status.actions:,} actions, {summary_of(found)}.", "bold")


def _plainest(found: list["FalseMemory"]) -> "FalseMemory":
    """The paper's own example if this life has it: a forgotten car that comes back as a bus."""
    errors = Counter((one.day, one.episode) for one in found)
    return min(
        found,
        key=lambda one: (
            (one.cause, one.source) != ("forgotten", "derived"),
            (one.recalled, one.actual) != ("bus", "car"),
            errors[one.day, one.episode],
        ),
    )


def _show_example(memory: "Memory", example: "FalseMemory") -> None:
    from memgraph.analysis import false_memories, happened

    lived = happened(memory, example.day)[example.episode]
    false = {one.path for one in false_memories(memory, day=example.day, goal=example.goal)}
    recalled = [episode.tree for episode in memory.recall(day=example.day, goal=example.goal)]
    sides = {
        f"What happened on day {example.day}": trees.tree(lived),
        "What the agent recalls of it now": trees.tree(recalled[0], false=false),
    }
    say()
    terminal.show(trees.side_by_side(sides))
    say(trees.LEGEND, "dim")
    say()
    say(f"Why: {example.why}.", "bold")
    say("The schema is what usually happens. It fills each gap, and the agent cannot tell.")


def _show_next_steps(name: str, folder: Path | None, uri: str | None) -> None:
    from memgraph.server import Server

    store = options.as_flags(folder, uri)
    say()
    say(f"List them all:  memgraph false-memories --agent {name}{store}")
    if not options.own_server(folder, uri):
        say(f"Neo4j Browser:  {Server(folder).status().browser_url}")
        say(f"Its password:   memgraph server credentials{store}")
