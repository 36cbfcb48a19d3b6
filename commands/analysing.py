"""Commands that hold what is recalled to what happened."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option, Typer

from memgraph.commands import options, terminal
from memgraph.commands.terminal import counted, say, share

if TYPE_CHECKING:
    from memgraph.analysis import DayAccuracy, FalseMemory

app = Typer()

_PROBLEMS_LISTED = 50
_AGES = ((0, 0), (1, 1), (2, 7), (8, 14), (15, 24), (25, 35), (36, 60), (61, 365), (366, 10**6))


@app.command("false-memories")
def false_memories(
    day: options.Day = None,
    since: options.Since = None,
    until: options.Until = None,
    goal: options.Goal = None,
    limit: Annotated[int, Option(min=1, help="How many to list. --json gives all.")] = 40,
    agent: options.Agent = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
    as_csv: options.Csv = False,
) -> None:
    """List what the agent recalls that did not happen, and why."""
    from memgraph import analysis

    with options.open_memory(folder, uri, agent) as memory:
        found = analysis.false_memories(memory, day=day, since=since, until=until, goal=goal)
    if terminal.show_data(found, as_json, as_csv, analysis.FalseMemory):
        return None
    say(f"{memory.name} has {summary_of(found)}.", "bold")
    if len(found) > limit:
        say(f"The latest {limit} follow; --limit or --json gives more.")
    rows = [(f.day, f.goal, f.recalled, f.actual, f.cause, f.why) for f in found[-limit:]]
    header = ("day", "goal", "recalled", "actual", "cause", "why")
    return terminal.show(terminal.table(header, rows)) if rows else None


def summary_of(found: Sequence["FalseMemory"]) -> str:
    causes = Counter(one.cause for one in found).most_common()
    listed = ", ".join(f"{count:,} {cause}" for cause, count in causes)
    return counted(len(found), "false memory", "false memories") + (listed and f" ({listed})")


@app.command()
def accuracy(
    agent: options.Agent = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
    as_csv: options.Csv = False,
) -> None:
    """Show how much is recalled by age, and how truly, beside the schema alone."""
    from memgraph import analysis

    with options.open_memory(folder, uri, agent) as memory:
        days = analysis.accuracy(memory)
    if terminal.show_data(days, as_json, as_csv, analysis.DayAccuracy):
        return None
    bands = [[day for day in days if first <= day.age <= last] for first, last in _AGES]
    rows = [(_ages(band), *_shares(band)) for band in bands if band]
    say("Retained: of the details lived, those recalled. True: of those recalled, those lived.")
    say("By content: also those that occurred elsewhere in their episode.")
    own = ("retained", "true", "by content")
    header = ("days ago", "details", *own, "schema alone: retained", "true")
    return terminal.show(terminal.table(header, [*rows, ("all", *_shares(days))]))


def _ages(band: list["DayAccuracy"]) -> str:
    return "-".join(map(str, sorted({band[0].age, band[-1].age})))


def _shares(days: list["DayAccuracy"]) -> tuple[object, ...]:
    fields = ("lived", "recalled", "true", "true_by_content", "schema_recalled", "schema_true")
    lived, recalled, true, by_content, guessed, right = (
        sum(getattr(day, field) for day in days) for field in fields
    )
    return (
        lived,
        share(true, lived),
        share(true, recalled),
        share(by_content, recalled),
        share(right, lived),
        share(right, guessed),
    )


@app.command()
def check(
    agent: options.Agents = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Hold the store to the model's laws. It exits with 1 if anything is wrong."""
    from memgraph import analysis

    with options.open_store(folder, uri) as store, terminal.err.status("Checking"):
        problems = analysis.check(store.memory(agent) if agent is not None else store)
    if as_json:
        terminal.show_json(problems)
    else:
        say(f"Found {counted(len(problems), 'problem')}.", "bold")
        for found in problems[:_PROBLEMS_LISTED]:
            say(f"{found.agent}: {found.problem}")
        if problems[_PROBLEMS_LISTED:]:
            say("--json gives the others.")
    if problems:
        raise Exit(1)
