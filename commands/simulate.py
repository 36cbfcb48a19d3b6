"""The command that makes up a life."""

from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option, Typer

from memgraph.commands import options, terminal
from memgraph.commands.terminal import counted, say

app = Typer()


@app.command()
def simulate(
    days: Annotated[int, Option(min=1, help="How long the agent lives.")],
    out: Annotated[Path, Option(metavar="FILE", help="The JSON Lines log to write.")],
    world: options.World = None,
    seed: Annotated[int, Option(help="The same seed gives the same life.")] = 0,
    agent: Annotated[str | None, Option(help="A name, in place of the world's.")] = None,
    as_json: options.Json = False,
) -> None:
    """Write the log of an agent that is driven by AND-OR trees."""
    from memgraph import simulator
    from memgraph.loaders import write_log

    if out.suffix.lower() in (".csv", ".tsv", ".yaml", ".yml"):
        raise BadParameter("the log is JSON Lines, so name it like life.jsonl", param_hint="--out")
    life = simulator.simulate(simulator.load_world(world), days=days, seed=seed, agent=agent)
    actions = write_log(life, out)
    if as_json:
        return terminal.show_json({"out": str(out), "days": days, "actions": actions})
    return say(f"Wrote {counted(actions, 'action')} over {counted(days, 'day')} to {out}.")
