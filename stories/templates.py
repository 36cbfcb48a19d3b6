"""The sentences that stories are made of."""

import os
from functools import cache
from pathlib import Path
from string import Template
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from memgraph.engine.emotion import emotion_called
from memgraph.loaders.documents import Document
from memgraph.support.values import folded

THING, PERSON, PLACE, WORDS, TEXT, TOPIC, ADVICE = ROLES = (
    "thing", "person", "place", "words", "text", "topic", "advice"
)  # fmt: skip
_Words = Annotated[str, Field(pattern=r"\w")]


class Templates(BaseModel):
    """Load your own with `load_templates`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    templates: dict[str, Annotated[tuple[str, ...], Field(min_length=1)]] = {}
    feelings: dict[str, _Words] = {}
    phrases: dict[str, _Words] = {}
    slots: dict[str, _Words] = {}


def load_templates(path: str | os.PathLike[str]) -> Templates:
    """The shipped sentences, words and roles, with those of a YAML file in their place."""
    document, shipped = Document(Path(path)), default_templates()
    own = document.validated(Templates)
    for name, alternatives in own.templates.items():
        if name not in shipped.templates:
            known = ", ".join(shipped.templates)
            raise document.error(("templates", name), f"no such template; there are {known}")
        blanks = Template(shipped.templates[name][0]).get_identifiers()
        for number, template in enumerate(map(Template, alternatives)):
            if not template.is_valid() or set(template.get_identifiers()) - set(blanks):
                allowed = ", ".join(f"${blank}" for blank in blanks) or "no blanks"
                problem = f"this template takes {allowed}; write $$ for a dollar sign"
                raise document.error(("templates", name, number), problem)
    for name, role in own.slots.items():
        phrase = Template(role)
        if role not in ROLES and not (phrase.is_valid() and phrase.get_identifiers() == ["it"]):
            problem = f'give one of {", ".join(ROLES)}, or a phrase such as "riding $it"'
            raise document.error(("slots", name), problem)
    return Templates(
        templates=shipped.templates | own.templates,
        feelings=shipped.feelings | {emotion_called(k): v for k, v in own.feelings.items()},
        phrases=shipped.phrases | {folded(k): v for k, v in own.phrases.items()},
        slots=shipped.slots | {folded(k): v for k, v in own.slots.items()},
    )


@cache
def default_templates() -> Templates:
    return Document(Path(__file__).with_name("templates.yaml")).validated(Templates)
