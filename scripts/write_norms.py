"""Write tulving/norms.csv. Run it after a change to the shipped word list or to a matcher."""

import csv

from memgraph.lexicon import Meaning, Sound
from memgraph.lexicon.meaning import MODEL
from memgraph.tulving import load_materials
from memgraph.tulving.senses import NORMS

if __name__ == "__main__":
    materials, meaning, sound = load_materials(), Meaning(MODEL), Sound()
    with NORMS.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["cue", "rhymes with", *materials.words])
        for cue in (*materials.words, *materials.cues):
            rhymes = " ".join(word for word in materials.words if sound.rhyme(cue, word))
            writer.writerow([cue, rhymes, *meaning(cue, materials.words)])
