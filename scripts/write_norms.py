"""Write the shipped tables of how near words are. Run it after a change to a list or a matcher."""

import csv
from pathlib import Path

from memgraph.engine.recall.near_misses import LEAST_WEIGHT
from memgraph.experiments.shipped import FOLDER
from memgraph.lexicon import Meaning, Sound
from memgraph.lexicon.meaning import MODEL
from memgraph.tulving import load_materials
from memgraph.tulving.senses import NORMS


def tulving_rows(meaning):
    materials, sound = load_materials(), Sound()
    yield ["cue", "rhymes with", *materials.words]
    for cue in (*materials.words, *materials.cues):
        rhymes = " ".join(word for word in materials.words if sound.rhyme(cue, word))
        yield [cue, rhymes, *meaning(cue, materials.words)]


def lure_rows(meaning):
    _, *lists = csv.reader((FOLDER / "materials" / "lures.csv").read_text().splitlines())
    studied = [word for _, *words in lists for word in words]
    yield ["cue", "name", "weight"]
    for cue in (word for lure, first, *_ in lists for word in (lure, first)):
        pairs = zip(studied, meaning(cue, studied), strict=True)
        yield from (
            [cue, word, near] for word, near in pairs if near >= LEAST_WEIGHT and word != cue
        )


def write(path: Path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    meaning = Meaning(MODEL)
    write(NORMS, tulving_rows(meaning))
    write(FOLDER / "materials" / "lures-near.csv", lure_rows(meaning))
