"""The experiments, by name."""

from memgraph.engine import InputError
from memgraph.experiments import dating, false_memory, misinformation, output_order, retention
from memgraph.experiments.study import Study

STUDIES: dict[str, Study] = {
    module.STUDY.name: module.STUDY
    for module in (false_memory, retention, dating, output_order, misinformation)
}


def study_called(name: str) -> Study:
    if name not in STUDIES:
        raise InputError(f'there is no experiment "{name}"; choose from {", ".join(STUDIES)}')
    return STUDIES[name]
