"""All that decides an experiment's result, and the manifest that keeps it."""

import json
import logging
import platform
import tomllib
from collections.abc import Iterable, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, field_validator

from memgraph.engine import InputError, Parameters
from memgraph.engine.parameters import OFF_FOR_OLDER, preset
from memgraph.experiments.catalogue import STUDIES, study_called
from memgraph.experiments.human import MAX_DELAY, HumanMean, Source, load_human
from memgraph.experiments.study import Study
from memgraph.experiments.tables import validated
from memgraph.experiments.trials import Rule
from memgraph.loaders.documents import read_json
from memgraph.simulator import load_world
from memgraph.simulator.world import World
from memgraph.support.chance import draw
from memgraph.support.errors import located
from memgraph.support.files import lines

FORMAT = 1
MAX_SUBJECTS = 100_000
_HERE = Path(__file__).parent
_log = logging.getLogger(__name__)


class Design(BaseModel):
    """An experiment with all of its settings. Make it with `Design.of` or `Design.load`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    experiment: str
    seeds: tuple[Annotated[int, Field(ge=0, lt=2**63)], ...] = Field(min_length=1)
    """One for each subject. It seeds the life, the materials and the memory's noise."""
    delays: tuple[Annotated[int, Field(ge=0, le=MAX_DELAY)], ...] = Field(min_length=1)
    rule: Rule
    human: tuple[HumanMean, ...]
    parameters: Parameters
    world: World

    @classmethod
    def of(
        cls,
        experiment: str,
        *,
        parameters: Parameters | None = None,
        world: World | None = None,
        delays: Iterable[int] | None = None,
        seed: int = 0,
        subjects: int | None = None,
        rules: Source | None = None,
        human: Source | None = None,
    ) -> Self:
        """A design with the `human-0.1` preset, its response rule and our human means, unless
        others are given.

        `rules` is a TOML file that `fit` wrote. `human` is a CSV of means, whose delays are tested
        as well as the default ones. Each `seed` gives other subjects.
        """
        study = study_called(experiment)
        if subjects is not None and not 1 <= subjects <= MAX_SUBJECTS:
            raise InputError(f"an experiment has 1 to {MAX_SUBJECTS:,} subjects, not {subjects}")
        means = means_for(experiment, human)
        usual = {*study.delays, *(mean.delay for mean in means if mean.delay is not None)}
        values = {
            "experiment": experiment,
            "seeds": [draw(f"subject/{seed}/{n}") for n in range(subjects or study.subjects)],
            "delays": sorted(usual if delays is None else delays),
            "rule": (_rules(_HERE / "rules.toml") | _rules(rules)).get(experiment, Rule()),
            "human": means,
            "parameters": parameters or preset("human-0.1"),
            "world": world or load_world(_HERE / "world.yaml"),
        }
        return validated(TypeAdapter(cls), values, "")

    @classmethod
    def load(cls, manifest: Source) -> Self:
        """The design of an earlier run."""
        data = read_json(Path(manifest))
        if not isinstance(data, dict) or not {"format", "versions", "design"} <= data.keys():
            raise InputError(f"{manifest} is not the manifest of an experiment")
        if data["format"] != FORMAT:
            raise InputError(f"{manifest} has format {data['format']}, not {FORMAT}; upgrade")
        if data["versions"] != _versions():
            _log.warning("%s is from %s, so results may differ", manifest, data["versions"])
        design = data["design"]
        if isinstance(design, dict) and isinstance(design.get("parameters"), dict):
            design["parameters"] = OFF_FOR_OLDER | design["parameters"]
        return validated(TypeAdapter(cls), design, str(manifest))

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """A copy with other memory parameters. `fading.0` names the first item of `fading`."""
        values = self.parameters.model_dump(mode="json")
        for name, value in changes.items():
            holder, key = place_of(name, values)
            holder[key] = value
        return self.model_copy(update={"parameters": Parameters(**values)})

    @field_validator("experiment")
    @classmethod
    def _exists(cls, name: str) -> str:
        return study_called(name).name

    @field_validator("seeds", "delays")
    @classmethod
    def _differ(cls, values: tuple[int, ...]) -> tuple[int, ...]:
        if len(set(values)) < len(values):
            raise ValueError("one is given twice")
        return values


def study_of(design: Design) -> Study:
    return STUDIES[design.experiment]


def manifest_of(design: Design) -> bytes:
    data = {"format": FORMAT, "versions": _versions(), "design": design.model_dump(mode="json")}
    return json.dumps(data, indent=1).encode()


def means_for(experiment: str, human: Source | None) -> tuple[HumanMean, ...]:
    means = load_human(human)
    if human is not None and experiment not in means:
        raise InputError(f"{human} has no means for {experiment}, only for {', '.join(means)}")
    return means.get(experiment, ())


def place_of(name: str, values: dict[str, Any]) -> tuple[Any, str | int]:
    """Where a name points in `values`: for `fading.0`, the list `fading` and the index 0."""
    parameter, has_item, item = name.partition(".")
    if parameter == "seed":
        raise InputError("seed: each subject has its own; give the experiment another --seed")
    if parameter not in values:
        raise InputError(f"{parameter}: no such parameter; `memgraph parameters` lists them")
    whole = values[parameter]
    if not has_item:
        return values, parameter
    if isinstance(whole, dict):
        return whole, item
    if isinstance(whole, list) and item in map(str, range(len(whole))):
        return whole, int(item)
    raise InputError(f'{parameter} has no item "{item}"')


def _rules(path: Source | None) -> dict[str, Rule]:
    if path is None:
        return {}
    try:
        values = tomllib.loads("".join(lines(Path(path))))
        for name in values:
            study_called(name)
    except (tomllib.TOMLDecodeError, InputError) as error:
        raise located(str(path), error) from None
    return validated(TypeAdapter(dict[str, Rule]), values, str(path))


def _versions() -> dict[str, str]:
    """The versions of the software that a result can depend on. Neo4j's is not among them."""
    python = ".".join(platform.python_version_tuple()[:2])
    return {"python": python} | {name: version(name) for name in ("memgraph-episodic", "scipy")}
