"""The options of a cue, which several commands share."""

from typing import TYPE_CHECKING, Annotated, cast

from typer import BadParameter, Context, Option

if TYPE_CHECKING:
    from memgraph.engine.recall import CueFields

Action = Annotated[str | None, Option(help="With this node anywhere in its tree.")]
Object = Annotated[str | None, Option("--object", help="With this object, on the action's trace.")]
Person = Annotated[str | None, Option(help="With this person in any slot.")]
Location = Annotated[str | None, Option(help="At this place.")]
Subject = Annotated[str | None, Option(help="Done by this person.")]
Target = Annotated[str | None, Option(help="Done to this person or thing.")]
Weekday = Annotated[str | None, Option(help="On this weekday.")]
Hours = Annotated[str | None, Option(metavar="18-22", help="Under way within these hours.")]
Id = Annotated[str | None, Option("--id", help="The recollection with this id.")]
Trial = Annotated[int, Option(help="Another try, if the parameters have any noise.")]

_FIELDS = {"obj": "object", "episode_id": "id"}


def given(context: Context) -> "CueFields":
    """The cue that a command's options make."""
    from memgraph.engine.recall import CueFields

    named = {_FIELDS.get(name, name): value for name, value in context.params.items()}
    cue = {name: named[name] for name in CueFields.__annotations__}
    if cue["hours"] is not None:
        cue["hours"] = _hours(cue["hours"])
    return cast("CueFields", cue)


def _hours(text: str) -> tuple[float, float]:
    from memgraph.engine import InputError
    from memgraph.engine.recall import read_hours

    try:
        return read_hours(text)
    except InputError as error:
        raise BadParameter(str(error), param_hint="--hours") from None
