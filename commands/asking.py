"""The command that questions an agent."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from memgraph.commands import cues, options, terminal

app = Typer()

_WANTS = "location, people, subject, target, action, time, next, previous, teller or hearsay"


@app.command()
def ask(
    context: Context,
    want: Annotated[str, Argument(help=f"A slot's name, or {_WANTS}.")],
    day: options.Day = None,
    since: options.Since = None,
    until: options.Until = None,
    goal: options.Goal = None,
    action: cues.Action = None,
    obj: cues.Object = None,
    person: cues.Person = None,
    location: cues.Location = None,
    subject: cues.Subject = None,
    target: cues.Target = None,
    weekday: cues.Weekday = None,
    hours: cues.Hours = None,
    episode_id: cues.Id = None,
    usually: Annotated[bool, Option("--usually", help="Ask what is usual.")] = False,
    among: Annotated[list[str] | None, Option(metavar="A,B", help="Force a choice.")] = None,
    or_none: Annotated[
        bool, Option("--or-none", help='Allow "none of them" as the choice.')
    ] = False,
    claim: Annotated[
        list[str] | None,
        Option(metavar="SLOT=OBJECT", help="What the question suggests. It is logged as hearsay."),
    ] = None,
    asker: Annotated[str, Option(help="Who asks, and so tells the claim.")] = "you",
    aloud: options.Aloud = False,
    secrets: Annotated[bool, Option("--secrets", help="Withhold nothing.")] = False,
    near: options.Near = None,
    trial: cues.Trial = 0,
    templates: Annotated[
        Path | None, Option(metavar="FILE", help="Your own sentences and phrases.")
    ] = None,
    agent: options.Agent = None,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Ask a question, and get a short answer."""
    from memgraph import stories

    cue = cues.given(context)
    with options.open_memory(folder, uri, agent) as memory:
        reply = stories.ask(
            memory,
            want,
            among=None if among is None else options.names(among),
            or_none=or_none,
            aloud=aloud,
            trial=trial,
            usually=usually,
            claim=options.assignments(claim, "--claim"),
            asker=asker,
            secrets=secrets,
            near=options.matcher(near),
            templates=stories.load_templates(templates) if templates else None,
            **cue,
        )
    terminal.conclude(reply, as_json, reply.text)
