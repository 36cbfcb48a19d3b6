"""How well and how fast free text is found, beside plain cosine with the same model."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from random import Random
from statistics import mean, median

import numpy as np

from bench import locomo
from bench.rig import PRESETS, Rig, Row, ms, seconds, slower
from memgraph.engine import Record
from memgraph.lexicon import Meaning, Stems
from memgraph.stories import search

OBSERVATIONS, DAYS, KEYS = 20_000, 100, 100
AGES = {"up to 30 days": 30, "31 to 90 days": 90, "older": 10**6}
SALIENCES = (0, 0.4, 0.8)


def evidence(rig: Rig, folder: Path) -> Iterator[Row]:
    rig.clear()
    meaning, talks = Meaning(), locomo.conversations(folder)
    whole = [(talk, talk.live(rig.store, talk.name, forgetting=False)) for talk in talks]
    cosine = [talk.shares_by_cosine(meaning) for talk in talks]
    for how, near in {"words and meaning": meaning, "words alone": Stems()}.items():
        ours = [talk.shares(memory, near) for talk, memory in whole]
        work = f"LoCoMo's evidence among the ten best, with nothing forgotten, by {how}"
        yield Row(work, _shares(ours), f"plain cosine: {_shares(cosine)}")
        yield from _by_kind(talks, ours, cosine)
    yield from _with_human(rig, talks, meaning)


def _by_kind(talks: list[locomo.Conversation], *searches: list[list[float]]) -> Iterator[Row]:
    kinds = np.concatenate([talk.kinds() for talk in talks])
    for kind in sorted(set(kinds)):
        ours, cosine = (np.concatenate(shares)[kinds == kind].mean() for shares in searches)
        work = f"Of those, the {sum(kinds == kind)} questions of the kind: {kind}"
        yield Row(work, f"{ours:.2f}", f"plain cosine: {cosine:.2f}")


def _shares(by_talk: list[list[float]]) -> str:
    each = ", ".join(f"{mean(own):.2f}" for own in by_talk)
    return f"{mean(share for own in by_talk for share in own):.3f} ({each})"


def _with_human(rig: Rig, talks: list[locomo.Conversation], meaning: Meaning) -> Iterator[Row]:
    """The data have no saliences, so each turn gets one at random. Three seeds are pooled."""
    hits, kept, plain = defaultdict(list), [], []
    for talk in talks:
        human = PRESETS["human"].model_dump()
        memory = talk.live(rig.store, f"human {talk.name}", **human)
        plain.append(talk.shares(memory, meaning))
        kept.append(memory.status().texts / len(talk.turns))
        end = datetime.fromisoformat(max(turn["time"] for turn in talk.turns.values()))
        for seed in range(3):
            dice = Random(seed)
            saliences = {key: dice.choice(SALIENCES) for key in talk.turns}
            memory = talk.live(
                rig.store, f"{seed} {talk.name}", saliences, **human | {"seed": seed}
            )
            for turn, is_hit in (
                hit for own in talk.hits(memory, meaning) for hit in own if hit[0]
            ):
                age = (end.date() - datetime.fromisoformat(turn["time"]).date()).days
                band = next(name for name, oldest in AGES.items() if age <= oldest)
                hits[band, saliences[turn["id"]]].append(is_hit)
    yield Row("The same with `human`", _shares(plain), f"{mean(kept):.0%} of the turns are stored")
    for band in AGES:
        found = (f"{s}: {mean(hits[band, s]):.2f} of {len(hits[band, s])}" for s in SALIENCES)
        yield Row(f"Evidence found with `human`, {band}, by salience", "; ".join(found))


def speed(rig: Rig) -> Iterator[Row]:
    """Sentences and keys are random words, by Zipf's law, from the model's own vocabulary."""
    rig.clear()
    meaning, dice = Meaning(), Random(1)
    words = [word for word in meaning.vocabulary() if word.isalpha() and word.isascii()][100:6000]
    weights = np.cumsum([1 / rank for rank in range(10, len(words) + 10)]).tolist()

    def sentence(length: int) -> str:
        return " ".join(dice.choices(words, cum_weights=weights, k=length))

    texts = [sentence(12) for _ in range(OBSERVATIONS)]
    records = (
        Record.of(text=text, day=1 + DAYS * n / OBSERVATIONS, agent="ada", speaker=f"Ann{n % 7}")
        for n, text in enumerate(texts)
    )
    parameters = PRESETS["human"].model_copy(update={"forgetting": False})
    living = seconds(rig.store.import_records, records, parameters=parameters)
    memory = rig.store.memory()
    living += seconds(memory.consolidate, DAYS - 1)
    yield Row(f"{OBSERVATIONS:,} observations, imported and slept", ms(living))
    yield Row("The first search, which embeds them", ms(seconds(search, memory, "a", near=meaning)))
    vectors = np.array([meaning.vector(f"Ann{n % 7}: {text}") for n, text in enumerate(texts)])

    def exact(key: str) -> None:
        np.argpartition(vectors @ meaning.vector(key), -locomo.BEST)

    turns = [
        (seconds(search, memory, sentence(6), near=meaning), seconds(exact, sentence(6)))
        for _ in range(2 * KEYS)
    ]
    ours, theirs = map(median, zip(*turns[KEYS:], strict=True))
    yield slower("A search among them", ours, "numpy, with the key's embedding", theirs)
    memory.consolidate(DAYS)
    first = seconds(search, memory, sentence(6), near=meaning)
    yield slower("The first after a night", first, "a later one", ours)
