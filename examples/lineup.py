"""A witness sees 150 thefts, and then line-ups with fair and with unlike fillers.

python examples/lineup.py        # prints the picks, and draws roc.png and confidence.png
"""

import pandas as pd

from memgraph import eyewitness
from memgraph.engine import Memory
from memgraph.loaders import load_parameters
from memgraph.server import open_store
from memgraph.transfer import temporary_agent
from memgraph.views import to_frame


def study(witness: Memory, thefts: int = 150) -> pd.DataFrame:
    tables = []
    for n in range(thefts):
        witness.record([f"theft {n}"], slots={"thief": f"thief {n}"}, day=1, attention=0.05)
    witness.consolidate(1)
    for n in range(thefts):
        thief = f"thief {n}"
        faces = eyewitness.draw_faces([thief])
        faces["innocent"] = eyewitness.lookalike(faces[thief], 0.7)
        for fillers, likeness in (("fair", 0.7), ("unlike", 0.3)):
            lineups = (
                eyewitness.line_up(faces, culprit=thief, suspect=suspect, likeness=likeness)
                for suspect in (thief, "innocent")
            )
            picks = [
                eyewitness.identify(witness, one, "thief", goal=f"theft {n}") for one in lineups
            ]
            tables.append(to_frame(picks).assign(fillers=fillers))
    return pd.concat(tables, ignore_index=True)


if __name__ == "__main__":
    with open_store() as store, temporary_agent(store, "witness", load_parameters("human")) as ann:
        table = study(ann)
    print(pd.crosstab([table.fillers, table.present], table.outcome, normalize="index").round(2))
    eyewitness.plot_roc(table, "roc.png", by="fillers")
    eyewitness.plot_confidence(table, "confidence.png", by="fillers")
