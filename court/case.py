"""A case file: the crime, its suspects and witnesses, and the rules of the inquiry."""

from math import prod
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from memgraph.engine import InputError
from memgraph.engine.constants import ME
from memgraph.loaders.documents import Document
from memgraph.support.values import checked_name, folded

FOLDER = Path(__file__).with_name("cases")
FACE = "face"
"""The topic of the line-up. A witness `sees` it like any detail."""
PLAYER, STRANGER, LOOK = "the inspector", "stranger", "look_round"
"""Who tells a suggestion; the subject of the crime; and the action that shows the face."""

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
    """The gossip or the newspaper, and the day of the inquiry on which it starts."""

    name: Name
    day: int = Field(ge=1)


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

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        others = (self.host.name, self.gossip.name, self.newspaper.name, PLAYER, STRANGER, ME)
        _refuse_repeats("the name", [*self.suspects, *self.witnesses, *others])
        _refuse_repeats("the detail", [*self.details, *self.suspects, FACE])
        _refuse_repeats(
            "the action", [*(d.action for d in self.details.values()), self.crime, LOOK]
        )
        _refuse_repeats("the habit", [one.habit for one in self.suspects.values()])
        _refuse_repeats("the place", [self.place, self.host.place])
        if prod(len(set(one.values)) for one in self.details.values()) < len(self.suspects):
            raise ValueError("the details have too few values to tell all suspects apart")
        return self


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
    topics = [*case.details, FACE]
    for name, witness in case.witnesses.items():
        if unknown := set(witness.sees) - set(topics):
            problem = f'there is no detail "{min(unknown)}", only {", ".join(topics)}'
            raise document.error(("witnesses", name, "sees"), problem)
    return case


def shipped_cases() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.yaml"))


def _refuse_repeats(what: str, names: list[str]) -> None:
    seen = set()
    for name in names:
        if folded(name) in seen:
            raise ValueError(f'{what} "{name}" is taken; choose another')
        seen.add(folded(name))
