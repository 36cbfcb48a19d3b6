"""Reads a study from YAML, with errors that name the line."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from memgraph.engine import InputError, Parameters
from memgraph.engine.constants import ME
from memgraph.engine.log import descriptions_of
from memgraph.engine.recall import WANTS, scene_at
from memgraph.experiments.changes import with_changes
from memgraph.experiments.human import checked_mean, people_rows
from memgraph.experiments.items import LIST_FIELDS, OWN_FIELDS, alike_of, features_of, items_of
from memgraph.experiments.measures import expanded, key_of, label, measures_of
from memgraph.experiments.schedule import Block, StepError, schedule_of
from memgraph.experiments.shipped import FOLDER, SHIPPED, shipped_names
from memgraph.experiments.study import EVERYDAY, Study
from memgraph.experiments.tables import number_in, rows
from memgraph.lexicon import MATCHERS
from memgraph.loaders.documents import Document
from memgraph.simulator import load_world
from memgraph.support.errors import located
from memgraph.support.files import origin

_SUFFIXES = (".yaml", ".yml")


def study_called(name: str) -> tuple[str, Study]:
    """A shipped study or a file, with the name that its results go by."""
    if name.lower().endswith(_SUFFIXES):
        return Path(name).stem, load_study(Path(name))
    if name not in shipped_names():
        raise InputError(
            f'there is no experiment "{name}"; give a .yaml file, or one of {", ".join(SHIPPED)}'
        )
    return name, _shipped(name)


@cache
def _shipped(name: str) -> Study:
    return load_study(FOLDER / f"{name}.yaml")


def load_study(path: Path, *, is_part: bool = False) -> Study:
    """The files that it names are read into it, so that a manifest can hold it whole."""
    document = Document(path)
    if isinstance(document.data, dict):
        if is_part and "also" in document.data:
            raise document.error(("also",), "a study that runs along with another can have none")
        for key, read in _READERS.items():
            if key in document.data:
                with _at(document, key):
                    document.data[key] = read(document.data[key], path.parent)
    study = document.validated(Study)
    _check_fields(study, document)
    _check_schedule(study, document)
    _check_measures(study, document)
    return study


def _world(name: Any, folder: Path) -> Any:
    return name if name == EVERYDAY else load_world(folder / _file_name(name))


def _table(name: Any, folder: Path) -> Any:
    if isinstance(name, list):
        return name
    found = [row for _, row in rows(folder / _file_name(name), ("name",))]
    if not found:
        raise InputError(f"{name} has no rows")
    return found


def _near(name: Any, folder: Path) -> Any:
    return name if _file_name(name) in MATCHERS else _weights(name, folder)


def _alike(given: Any, folder: Path) -> Any:
    if isinstance(given, dict):
        return given
    return {
        cue.replace("$", "$$"): {name.replace("$", "$$"): str(one) for name, one in own.items()}
        for cue, own in _weights(_file_name(given), folder).items()
    }


def _weights(name: str, folder: Path) -> dict[str, dict[str, float]]:
    near: dict[str, dict[str, float]] = {}
    for number, row in rows(folder / name, ("cue", "name", "weight")):
        try:
            near.setdefault(row["cue"], {})[row["name"]] = number_in(row, "weight", most=1)
        except InputError as error:
            raise located(origin(folder / name, number), error) from None
    if not near:
        raise InputError(f"{name} has no rows")
    return near


def _also(names: Any, folder: Path) -> list[Study]:
    files = map(_file_name, names if isinstance(names, list) else [names])
    return [load_study(folder / name, is_part=True) for name in files]


def _file_name(value: Any) -> str:
    if not isinstance(value, str) or not value:
        raise InputError("give the name of a file")
    return value


_READERS = {"world": _world, "table": _table, "near": _near, "alike": _alike, "also": _also}


@contextmanager
def _at(document: Document, *key: str | int) -> Iterator[None]:
    try:
        yield
    except StepError as error:
        raise document.error(("schedule", error.index), str(error)) from None
    except InputError as error:
        raise document.error(key, str(error)) from None


def _check_fields(study: Study, document: Document) -> None:
    named: dict[tuple[str, ...], Iterable[str]] = {
        ("table",): {column for row in study.table for column in row},
        ("materials",): study.materials,
    }
    named |= {("conditions", name): one.model_extra or () for name, one in study.conditions.items()}
    has_lists = study.list_length or any(one.list_length for one in study.conditions.values())
    taken = OWN_FIELDS + LIST_FIELDS if has_lists else OWN_FIELDS
    for key, names in named.items():
        for name in (name for name in taken if name in names):
            raise document.error(key, f'every item has a field "{name}" already; rename yours')


def _check_schedule(study: Study, document: Document) -> None:
    for index, step in enumerate(study.schedule):
        for name in set(step.only) - set(study.conditions):
            raise document.error(("schedule", index, "only"), f'there is no condition "{name}"')
    for name, condition in study.conditions.items():
        if condition.any_weekday and not (study.between and study.world):
            raise document.error(
                ("conditions", name), "`any_weekday` needs `between` and a `world`"
            )
        if not set(condition.delays or ()) <= set(study.delays):
            raise document.error(("conditions", name), "its delays must be among the study's")
        if any(name in part.conditions for part in study.also):
            raise document.error(("also",), f'two studies have a condition "{name}"')
    if not any(step.is_counted for step in study.schedule):
        raise document.error(("schedule",), "no step asks anything that is counted")
    with _at(document, "materials" if study.materials else "conditions"):
        items = list(items_of(study, study.conditions, study.delays, 0))
        blocks = schedule_of(study, items, 0)
    with _at(document, "alike"):
        alike = alike_of(study, items)
        descriptions_of({}, alike)
    with _at(document, "features"):
        features = features_of(study, items, 0)
        descriptions_of(features, {})
    if not (study.world or study.near):
        described = {*features, *alike, *(name for own in alike.values() for name in own)}
        _check_cues(study, blocks, described, document)


def _check_cues(study: Study, blocks: list[Block], described: set[str], document: Document) -> None:
    """A misspelt cue would look like a subject who has forgotten everything."""
    lines = [line for block in blocks for line in block.lines.values()]
    steps = {step for line in lines for step in line.trace}
    slots = {slot for step in steps for slot in step.slots}
    scenes = [line.scene for line in lines if line.scene]
    actions = {step.name for step in steps}
    things = {name for _, name in slots} | {ME}
    things |= {name for one in scenes for name in (one.subject, one.target, one.location) if name}
    places = {scene_at(one.location) for one in scenes if one.location}
    known = {"goal": actions | places, "action": actions}
    known |= dict.fromkeys(("object", "person", "location", "subject", "target"), things)
    known |= {"want": {slot for slot, _ in slots} | WANTS, "answer": actions | things | described}
    for index, step in enumerate(study.schedule):
        questions = [
            one for block in blocks if block.step is step for one in block.questions.items()
        ]
        calls = [dict(call) | {"answer": one.expect} for call, asked in questions for one in asked]
        for field, lived in known.items() if not step.recognise else ():
            names = [call[field] for call in calls if call.get(field)]
            is_free = step.ask and (step.ask.among or step.ask.want in ("time", "teller"))
            if names and lived.isdisjoint(names) and not (field == "answer" and is_free):
                problem = f'nothing that is lived or told has the {field} "{names[0]}"'
                raise document.error(("schedule", index, step.verb), problem)


def _check_measures(study: Study, document: Document) -> None:
    for name, entry in study.measures.items():
        with _at(document, "measures", name):
            list(expanded(study, name, entry))
    measures = measures_of(study)
    by_name = {measure.name: measure for measure in measures}
    for measure in measures:
        if by_name[measure.name] is not measure:
            raise document.error(("measures",), f'two measures are called "{measure.name}"')
    means = set()
    for row in people_rows(study):
        with _at(document, "people", row["measure"]):
            if (key := checked_mean("the study", measures, row).key) in means:
                raise InputError(f'"{label(key)}" is there twice')
            means.add(key)
    for name, effect in study.effects.items():
        with _at(document, "effects", name, "switch"):
            with_changes(Parameters(), effect.switch)
        for text in (effect.more, *effect.less):
            own, delay = key_of(text)
            if own not in by_name or by_name[own].by_delay == (delay is None):
                example = measures[0].name + ", at once" * measures[0].by_delay
                raise document.error(("effects", name), f'"{text}" is no point, as "{example}" is')
            if delay not in (None, *study.delays):
                raise document.error(("effects", name), f"the study has no delay of {delay}")
