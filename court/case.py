"""A case file: the crime, its suspects and witnesses, and the rules of the inquiry."""

from collections.abc import Iterable, Iterator
from math import prod
from pathlib import Path
from string import Template
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from memgraph.engine import InputError
from memgraph.engine.constants import ME
from memgraph.engine.recall import WANTS
from memgraph.loaders.documents import Document
from memgraph.support.values import checked_name, folded

FOLDER = Path(__file__).with_name("cases")
FACE = "face"
"""The topic of the line-up. A witness `sees` it like any detail."""
PLAYER, STRANGER, LOOK = "the inspector", "stranger", "look_round"
"""Who tells a suggestion; the subject of the crime; and the action that shows the face."""

_Key = tuple[str, ...]
Name = Annotated[str, AfterValidator(lambda text: checked_name(text, "a name"))]
Prose = Annotated[str, Field(min_length=1, max_length=1000)]
Attention = Annotated[float, Field(ge=0.01, le=10)]
Share = Annotated[float, Field(ge=0, le=1)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Detail(_Part):
    """Something that the suspects differ in, and the action in which a witness can see it."""

    action: Name
    slot: Name
    values: list[Name] = Field(min_length=2, max_length=6)
    ask: Prose
    suggest: Prose
    """With `$value` for what is suggested."""
    answer: Prose = "It was"
    """The words with which a witness begins to answer."""


class Suspect(_Part):
    about: Prose
    habit: Name
    """What they do on the evenings that they spend at the host's."""


class Witness(_Part):
    about: Prose
    routine: list[Name] = Field(max_length=10)
    sees: list[Name] = Field(min_length=1)
    attention: Attention = 1
    feeling: Name | None = None
    intensity: float = Field(default=5, ge=0, le=10)


class Host(_Part):
    """Who can give the suspects an alibi."""

    name: Name
    about: Prose
    place: Name
    attention: Attention = 1


class Source(_Part):
    """The gossip or the newspaper, and the day of the inquiry on which it starts, if ever."""

    name: Name
    day: int | None = Field(default=None, ge=1)


class Gossip(Source):
    listeners: int = Field(default=4, ge=0)


class Case(_Part):
    title: Prose
    story: Prose
    place: Name
    crime: Name
    details: dict[Name, Detail] = Field(min_length=1, max_length=5)
    suspects: dict[Name, Suspect] = Field(min_length=2, max_length=8)
    witnesses: dict[Name, Witness] = Field(min_length=3, max_length=5)
    host: Host
    gossip: Gossip
    newspaper: Source
    face_attention: Share = 0.1
    usual_visitor: Share = 0.5
    talks: int = Field(default=1, ge=0, le=10)
    weeks: int = Field(default=2, ge=1, le=12)
    days: int = Field(default=12, ge=1, le=60)
    interviews: int = Field(default=6, ge=1, le=60)
    questions: int = Field(default=3, ge=1, le=20)


def load_case(name_or_file: str | Path) -> Case:
    """A file, or one of the shipped cases."""
    path = Path(name_or_file)
    if not path.is_file():
        if str(name_or_file).lower() not in shipped_cases():
            raise InputError(
                f'"{name_or_file}" is no file, nor one of the cases {", ".join(shipped_cases())}'
            )
        path = FOLDER / f"{str(name_or_file).lower()}.yaml"
    document = Document(path)
    case = document.validated(Case)
    if problem := next(_problems(case), None):
        raise document.error(*problem)
    return case


def shipped_cases() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.yaml"))


def _problems(case: Case) -> Iterator[tuple[_Key, str]]:
    """What does not fit together, and where in the file."""
    people = {
        (part, name): name for part in ("suspects", "witnesses") for name in getattr(case, part)
    }
    people |= {(part, "name"): getattr(case, part).name for part in ("host", "gossip", "newspaper")}
    yield from _repeats([PLAYER, STRANGER, ME, FACE], people.items())
    yield from _repeats([FACE, *case.suspects], ((("details", one), one) for one in case.details))
    actions = ((("details", name, "action"), one.action) for name, one in case.details.items())
    yield from _repeats([LOOK], [(("crime",), case.crime), *actions])
    yield from _repeats([case.place], [(("host", "place"), case.host.place)])
    habits = ((("suspects", name, "habit"), one.habit) for name, one in case.suspects.items())
    yield from _repeats([], habits)
    for name, detail in case.details.items():
        yield from _repeats([], ((("details", name, "values"), one) for one in detail.values))
        yield from _repeats(WANTS, [(("details", name, "slot"), detail.slot)])
        if "value" not in Template(detail.suggest).get_identifiers():
            yield ("details", name, "suggest"), "write $value where the suggestion belongs"
    if prod(len(one.values) for one in case.details.values()) < len(case.suspects):
        yield ("details",), "they have too few values to tell all suspects apart"
    topics = [*case.details, FACE]
    for name, witness in case.witnesses.items():
        for unknown in sorted(set(witness.sees) - set(topics)):
            yield (
                ("witnesses", name, "sees"),
                f'there is no detail "{unknown}", only {", ".join(topics)}',
            )
    for part, source in {"gossip": case.gossip, "newspaper": case.newspaper}.items():
        if source.day is not None and source.day > case.days:
            yield (part, "day"), f"the inquiry has only {case.days} days; for never, leave this out"


def _repeats(taken: Iterable[str], names: Iterable[tuple[_Key, str]]) -> Iterator[tuple[_Key, str]]:
    seen = set(map(folded, taken))
    for key, name in names:
        if folded(name) in seen:
            yield key, f'"{name}" is taken; choose another'
        seen.add(folded(name))
