"""The command that takes logs in."""

from dataclasses import astuple
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, BadParameter, Exit, Option, Typer

from memgraph.commands import options, terminal, trees
from memgraph.commands.terminal import counted, say
from memgraph.support.values import shortened

if TYPE_CHECKING:
    from memgraph.engine import Imported

app = Typer()

_LISTED = 100
_ELSE = "Else what the agent remembers, or"
_FORMATS = "jsonl, csv, excel, parquet, homer, smallville, xes, intervals, ipc or fatima"


@app.command("import")
def import_(
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Files or folders. - is stdin.")],
    format: Annotated[str | None, Option(help=f"{_FORMATS}. Else it is recognised.")] = None,
    agent: Annotated[str | None, Option(help="For records that name no agent.")] = None,
    prefix: Annotated[str, Option(help="Put before each agent's name, to keep runs apart.")] = "",
    parameters: Annotated[
        Path | None,
        Option(metavar="FILE", help="For new agents: a TOML file, or a preset such as `human`."),
    ] = None,
    characters: Annotated[
        list[Path] | None,
        Option("--character", metavar="FILE", help="YAML or a FearNot! role. Repeatable."),
    ] = None,
    aliases: options.Aliases = None,
    embeddings: options.Embeddings = False,
    similarity: options.Similarity = options.SIMILARITY,
    columns: Annotated[
        list[str] | None,
        Option(
            "--column",
            metavar="FIELD=COLUMN[,COLUMN]",
            help="Your name for a field. The field extra.NAME sets a column aside. Repeatable.",
        ),
    ] = None,
    date_order: Annotated[
        Literal["dmy", "mdy"] | None, Option(help="How to read dates like 03/04/2024.")
    ] = None,
    day_starts: Annotated[
        int | None, Option(min=0, max=23, help=f"The hour at which a day starts. {_ELSE} 0.")
    ] = None,
    first_tick: Annotated[
        int | None, Option(help=f'The value of "day" at which day 1 starts. {_ELSE} 1.')
    ] = None,
    ticks_per_day: Annotated[
        float | None, Option(help=f'By how much "day" grows in a day. {_ELSE} 1.')
    ] = None,
    sensors: Annotated[
        Path | None, Option(metavar="FILE", help="An activity table's sensor table.")
    ] = None,
    day: Annotated[Any, options.day("The day of a plan or FAtiMA memory. Else day 1.")] = None,
    skip_bad: Annotated[
        bool, Option("--skip-bad", help="Leave bad lines out, and list them.")
    ] = False,
    with_erased: Annotated[
        bool, Option("--with-erased", help="Import lines again that `erase` has taken out.")
    ] = False,
    dry_run: options.DryRun = False,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Add what is new in some logs. If a line is bad, nothing is kept."""
    from memgraph.loaders import import_logs, load_character, load_parameters

    chosen = load_parameters(parameters) if parameters else None
    cast = [load_character(path) for path in characters or ()]
    naming = options.naming(aliases, embeddings, similarity)
    mapping = dict(map(_column, columns or ()))
    with options.open_store(folder, uri) as store, terminal.err.status("Importing"):
        result = import_logs(
            store,
            *paths,
            parameters=chosen,
            characters=cast,
            naming=naming,
            dry_run=dry_run,
            skip_bad=skip_bad,
            with_erased=with_erased,
            format=format,
            agent=agent,
            columns=mapping,
            date_order=date_order,
            day_starts=day_starts,
            sensors=sensors,
            day=day,
            prefix=prefix,
            first_tick=first_tick,
            ticks_per_day=ticks_per_day,
        )
    if as_json:
        terminal.show_json(result)
    else:
        _show(result, dry_run)
    _tell_problems(result.problems, skip_bad)


def _column(pair: str) -> tuple[str, list[str]]:
    field, _, names = pair.partition("=")
    if not (columns := options.names([names])):
        raise BadParameter(f"write FIELD=COLUMN, not {pair!r}", param_hint="--column")
    return field.strip(), columns


def _show(result: "Imported", dry_run: bool) -> None:
    added = f"{counted(result.added, 'action')} for {terminal.listing(result.agents)}"
    verb = "Would add" if dry_run else "Added"
    erased = f"; {result.erased:,} left out as erased" if result.erased else ""
    say(f"{verb} {added}; {result.already_present:,} already present{erased}.")
    if dry_run and result.additions:
        header = ("agent", "from day", "to day", "new episodes", "new actions")
        terminal.show(terminal.table(header, map(astuple, result.additions[:_LISTED])))
    if result.sample:
        say("A sample episode:", "bold")
        terminal.show(trees.tree(result.sample))
    if result.sample_texts:
        say("Some of the texts:", "bold")
        for text in result.sample_texts:
            say(f"  {shortened(text)}")


def _tell_problems(problems: tuple[str, ...], are_skipped: bool) -> None:
    for problem in problems:
        terminal.tell(f"{'Left out' if are_skipped else 'Error'}: {problem}", style="yellow")
    if problems and not are_skipped:
        terminal.tell(f"{counted(len(problems), 'bad line')}; --skip-bad would import the rest.")
        raise Exit(1)
