"""Commands that delete an agent, or a part of its past."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Option, Typer, confirm

from memgraph.commands import options, terminal
from memgraph.commands.terminal import conclude, counted, say
from memgraph.support.values import shortened

if TYPE_CHECKING:
    from memgraph.transfer import Erased

app = Typer()

Yes = Annotated[bool, Option("--yes", help="Do not ask.")]
_ITEMS_LISTED = 20


@app.command()
def delete(
    agent: Annotated[str, Option(help="The agent to delete.")],
    yes: Yes = False,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Delete an agent with its log."""
    from memgraph import transfer

    with options.open_memory(folder, uri, agent) as memory:
        if not yes:
            confirm(f"Delete {agent!r} with its log? (--yes skips this)", abort=True, err=True)
        transfer.delete(memory)
    conclude({"deleted": agent}, as_json, f"Deleted {agent}.")


@app.command()
def erase(
    day: options.Day = None,
    episode: Annotated[
        int | None, Option(min=0, help="With --day: the episode's place in that day, from 0.")
    ] = None,
    goal: options.Goal = None,
    person: Annotated[str | None, Option(help="Every line that names this person.")] = None,
    dry_run: options.DryRun = False,
    yes: Yes = False,
    agent: options.Agent = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Remove a day, an episode or a person from an agent's log, memory, schema and audit."""
    from memgraph import transfer

    with options.open_memory(folder, uri, agent) as memory:
        run = partial(transfer.erase, memory, day=day, episode=episode, goal=goal, person=person)
        if not (dry_run or yes or (planned := run(dry_run=True)).is_empty):
            _list("Taken for the name", planned.spellings, terminal.tell)
            confirm(f"Erase {_summary(planned)}? (--yes skips this)", abort=True, err=True)
        with terminal.progress_bar() as progress:
            erased = run(dry_run=dry_run, progress=progress)
    if as_json:
        return terminal.show_json(erased)
    if erased.is_empty:
        say(f"Nothing of {erased.agent} matches, so there is nothing to erase.")
    else:
        say(f"{'Would erase' if dry_run else 'Erased'} {_summary(erased)}.")
    _list("Taken for the name", erased.spellings)
    _list("Traces", erased.traces)
    _list("The name is found in", erased.mentions)
    _list("From the character, the salience and the descriptions", erased.character)
    _list("Wordings that lose their alias", erased.aliases)
    if erased.checkpoints:
        say(f"Checkpoints still hold the agent as it was: {', '.join(erased.checkpoints)}.")
    return None


def _summary(erased: "Erased") -> str:
    names = f", and the person's name from {erased.edited:,} more," * bool(erased.edited)
    lines = f"{counted(erased.actions, 'action')}{names} on {counted(len(erased.days), 'day')}"
    others = {"character setting": erased.character, "wording": erased.aliases}
    rest = " and ".join(counted(len(found), what) for what, found in others.items() if found)
    if not erased.days:
        return f"{rest} of {erased.agent}"
    return f"{lines} of {erased.agent}" + f", with {rest}" * bool(rest)


def _list(heading: str, items: Sequence[str], show: Callable[[str], None] = say) -> None:
    if items:
        show(f"{heading}:")
    for item in items[:_ITEMS_LISTED]:
        show(f"  {shortened(item)}")
    if others := len(items[_ITEMS_LISTED:]):
        show(f"  and {others:,} more, which --json gives")


@app.command()
def prune(
    until: options.Until = None,
    dry_run: options.DryRun = False,
    yes: Yes = False,
    agent: options.Agent = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Delete the log, audit and receipts of slept days. The agent's answers stay the same."""
    from memgraph import transfer

    with options.open_memory(folder, uri, agent) as memory:
        if not (dry_run or yes):
            confirm(
                f"Those days of {memory.name!r} can then no longer be analysed, forked or erased"
                " from. Prune? (--yes skips this)",
                abort=True,
                err=True,
            )
        pruned = transfer.prune(memory, until=until, dry_run=dry_run)
    counts = {"logged action": pruned.actions, "audit": pruned.audits, "receipt": pruned.receipts}
    what = ", ".join([counted(count, name) for name, count in counts.items()])
    verb = "Would delete" if dry_run else "Deleted"
    done = f"{verb} {what} of {pruned.agent}, through day {pruned.until}."
    unslept = f"{pruned.agent} has slept no night, so there is nothing to prune."
    conclude(pruned, as_json, done if pruned.until else unslept)
