"""Commands that hold the model to human data."""

import json
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import oslex
from typer import Argument, BadParameter, Option, Typer

from memgraph.commands import options, terminal
from memgraph.commands.terminal import counted, say

if TYPE_CHECKING:
    from memgraph.engine import Store
    from memgraph.experiments import Ablation, Design, Point, Result
    from memgraph.support.progress import Progress

app = Typer()

_NAMES = "false-memory, retention, dating, output-order or misinformation"

Memory = Annotated[
    Path | None,
    Option("--parameters", metavar="FILE", help="A TOML file. Else the `human-0.1` preset."),
]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="NAME=VALUE", help="A parameter, like `fading.0=0.5`. Repeatable."),
]
Rules = Annotated[Path | None, Option(metavar="FILE", help="Response rules that `fit` wrote.")]
World = Annotated[Path | None, Option(metavar="FILE", help="The subjects' everyday life, in YAML.")]
Human = Annotated[Path | None, Option(metavar="FILE", help="A CSV of your own human means.")]
Seed = Annotated[int | None, Option(min=0, help="Each seed gives other subjects. Else 0.")]
Subjects = Annotated[int | None, Option(min=1, help="How many. Else the experiment's own number.")]
Jobs = Annotated[int, Option(min=1, help="How many subjects live at a time.")]


@app.command()
def experiment(
    name: Annotated[
        str, Argument(metavar="NAME", help=f"{_NAMES}. Or a `manifest.json` to run again.")
    ],
    parameters: Memory = None,
    settings: Settings = None,
    rules: Rules = None,
    world: World = None,
    human: Human = None,
    delays: Annotated[str | None, Option(metavar="N[,N]", help="In days.")] = None,
    seed: Seed = None,
    subjects: Subjects = None,
    sweep: Annotated[
        str | None, Option(metavar="NAME=VALUE[,VALUE]", help="Run once for each value.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="For the tables and the plot. Else results/NAME.")
    ] = None,
    jobs: Jobs = 2,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Test simulated subjects as a study tested people, and set the two side by side."""
    from memgraph import experiments
    from memgraph.experiments.results import make_folder

    given: dict[str, Any] = {"rules": rules, "human": human, "seed": seed, "subjects": subjects}
    given |= {"delays": _delays(delays), **_loaded(parameters, world)}
    design = _design(name, given).changed(options.assignments(settings, "--set"))
    swept = _swept(sweep) if sweep is not None else None
    out = out or Path("results", design.experiment)
    make_folder(out)
    with _lab(folder, uri) as (store, progress):
        done = (
            experiments.sweep(store, design, *swept, jobs=jobs, progress=progress)
            if swept
            else experiments.run_experiment(store, design, jobs=jobs, progress=progress)
        )
    done.save(out)
    if isinstance(done, experiments.Result):
        _show(done, as_json)
    elif as_json:
        terminal.show_json(done.rows())
    else:
        for value, result in zip(done.values, done.results, strict=True):
            say(f"{done.parameter} = {json.dumps(value)}", "bold")
            _show(result, as_json=False)
    terminal.tell(f"The tables and the plot are in {out}.")


@app.command()
def ablate(
    names: Annotated[
        list[str] | None, Argument(metavar="[NAME]...", help="Experiments. Else all five.")
    ] = None,
    parameters: Memory = None,
    rules: Rules = None,
    world: World = None,
    seed: Seed = None,
    subjects: Annotated[int, Option(min=1, help="For each variant.")] = 2,
    jobs: Jobs = 2,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
    as_csv: options.Csv = False,
) -> None:
    """Show what each effect owes to derivability, merging and forgetting, and what removes it."""
    from memgraph import experiments
    from memgraph.experiments.catalogue import STUDIES

    given = {"rules": rules, "seed": seed or 0, "subjects": subjects, **_loaded(parameters, world)}
    designs = [experiments.Design.of(name, **given) for name in dict.fromkeys(names or STUDIES)]
    found = []
    with _lab(folder, uri) as (store, progress):
        for design in designs:
            found += experiments.ablate(store, design, jobs=jobs, progress=progress)
    if not terminal.show_data(found, as_json, as_csv, experiments.Ablation):
        _show_ablations(found)


@app.command()
def fit(
    candidates: Annotated[
        int, Option(min=1, help="The parameter sets to try, with those that --out has already.")
    ] = 20,
    human: Human = None,
    vary: Annotated[
        list[str] | None,
        Option(metavar="NAME=LOW:HIGH", help="What to search. Repeatable. Else the preset's six."),
    ] = None,
    parameters: Memory = None,
    world: World = None,
    seed: Annotated[int, Option(min=0, help="Keep it apart from those that you report.")] = 1000,
    subjects: Annotated[int, Option(min=1, help="For each experiment and candidate.")] = 2,
    out: Annotated[
        Path, Option(metavar="DIR", help="Keeps the search, so that it can be resumed.")
    ] = Path("results/fit"),
    jobs: Jobs = 2,
    folder: options.Folder = None,
    uri: options.Uri = None,
    as_json: options.Json = False,
) -> None:
    """Search for the parameters that bring the experiments closest to human means."""
    from memgraph import experiments

    given: dict[str, Any] = {"human": human, "ranges": _ranges(vary), **_loaded(parameters, world)}
    given |= {"candidates": candidates, "seed": seed, "subjects": subjects, "jobs": jobs}
    with _lab(folder, uri) as (store, progress):
        best = experiments.fit(store, out, progress=progress, **given)
    if as_json:
        return terminal.show_json(asdict(best) | {"parameters": best.parameters.model_dump()})
    say(f"The best of {counted(best.candidates, 'candidate')}:", "bold")
    terminal.show(terminal.table(("parameter", "value"), best.values.items()))
    rows = [(name, *best.rules[name].values(), _figure(best.rmse[name])) for name in best.rmse]
    terminal.show(terminal.table(("experiment", "noise", "criterion", "RMSE"), rows))
    flags = oslex.join(["--parameters", out / "parameters.toml", "--rules", out / "rules.toml"])
    return say(f"Test it on other subjects with: memgraph experiment NAME {flags}")


@app.command()
def refit(
    saved: Annotated[Path, Argument(metavar="DIR", help="A folder that `experiment` wrote.")],
    human: Human = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Save the new result here.")] = None,
    as_json: options.Json = False,
) -> None:
    """Fit an experiment's response rule to its saved trials. It needs no store."""
    from memgraph import experiments

    result = experiments.refit(experiments.Result.load(saved), human)
    if out:
        result.save(out)
    if as_json:
        rule = result.design.rule.model_dump()
        return terminal.show_json({"rule": rule, "rmse": result.rmse, "points": result.points})
    return _show(result, as_json=False)


@contextmanager
def _lab(folder: Path | None, uri: str | None) -> Iterator[tuple["Store", "Progress"]]:
    """A batch system's SIGTERM acts as Ctrl-C, so that the subjects are still removed."""
    earlier = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with options.open_store(folder, uri) as store, terminal.progress_bar() as progress:
            yield store, progress
    finally:
        signal.signal(signal.SIGTERM, earlier)


def _loaded(parameters: Path | None, world: Path | None) -> dict[str, Any]:
    from memgraph.loaders import load_parameters
    from memgraph.simulator import load_world

    return {
        "parameters": load_parameters(parameters) if parameters else None,
        "world": load_world(world) if world else None,
    }


def _design(name: str, given: dict[str, Any]) -> "Design":
    from memgraph.experiments import Design

    chosen = {option: value for option, value in given.items() if value is not None}
    if not name.endswith(".json"):
        return Design.of(name, **chosen)
    if chosen:
        raise BadParameter("the manifest decides this", param_hint=f"--{min(chosen)}")
    return Design.load(name)


def _delays(text: str | None) -> list[int] | None:
    try:
        return None if text is None else [int(days) for days in text.split(",")]
    except ValueError:
        problem = f"write whole days, like 0,2,7, not {text!r}"
        raise BadParameter(problem, param_hint="--delays") from None


def _swept(text: str) -> tuple[str, list[Any]]:
    name, _, values = text.partition("=")
    try:
        return name.strip(), json.loads(f"[{values}]")
    except ValueError:
        problem = f"write values as in JSON, like fading.0=0.2,0.4, not {text!r}"
        raise BadParameter(problem, param_hint="--sweep") from None


def _ranges(pairs: list[str] | None) -> dict[str, tuple[float, float]]:
    ranges = {}
    for name, text in options.assignments(pairs, "--vary").items():
        try:
            low, high = map(float, str(text).split(":"))
        except ValueError:
            problem = f"write a range like {name}=0.1:0.9, not {text}"
            raise BadParameter(problem, param_hint="--vary") from None
        ranges[name] = low, high
    return ranges


def _show(result: "Result", as_json: bool) -> None:
    if as_json:
        return terminal.show_json(result.points)
    design = result.design
    rows = [(p.condition, _figure(p.model), _interval(p), _figure(p.human)) for p in result.points]
    terminal.show(terminal.table(("condition", "model", "95% interval", "people"), rows))
    sizes = f"{counted(len(design.seeds), 'subject')}, {counted(len(result.trials), 'trial')}."
    rule = f" Response noise {design.rule.noise:g}, criterion {design.rule.criterion:g}."
    return say(sizes + ("" if result.rmse is None else f"{rule} RMSE {result.rmse:.3f}."), "bold")


def _show_ablations(found: Sequence["Ablation"]) -> None:
    """One row an effect. Its shared variants come first, and in the same order."""
    from memgraph.experiments.varying import INTACT, PASSES

    rows = []
    for effect in dict.fromkeys(one.effect for one in found):
        variants = [one for one in found if one.effect == effect]
        (switch,) = (one for one in variants if one.is_switch)
        shared = (_figure(one.model) for one in variants[: 1 + len(PASSES)])
        rows.append((effect, *shared, switch.variant, _figure(switch.model)))
    header = ("effect", INTACT, *(f"no {name}" for name in PASSES), "its switch", "with that")
    terminal.show(terminal.table(header, rows))


def _interval(point: "Point") -> str | None:
    return None if point.low is None else f"{_figure(point.low)} to {_figure(point.high)}"


def _figure(value: float | None) -> str | None:
    return None if value is None else f"{value:z.3f}"
