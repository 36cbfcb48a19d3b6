import pytest

from tests.commands.conftest import cli  # noqa: F401

SMALL_WORLD = """
start: 2024-03-06
routine:
  - {do: dinner, at: "19:00", slots: {food: {soup: 4, pie: 1}}}
  - {do: swim, at: "08:00", days: [tue]}
"""
STUDY = """
subjects: 2
items: 10
delays: [0, 3]
attention: 0.5
schedule:
  - day: 1
    live: {trace: question $item, slots: {answer: answer $item}}
  - day: 1 + delay
    ask: {want: answer, goal: question $item}
    expect: answer $item
people:
  answer: {0: 0.5, 3: 0.2 (0.05)}
effects:
  it fades: {more: "answer, at once", less: "answer, 3 days", switch: {gain: 1000}}
"""


def all_agents(cypher):
    """Temporary ones too."""
    return [row["name"] for row in cypher("MATCH (a:Agent) RETURN a.name AS name ORDER BY name")]


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def small_world(file):
    return file("small.yaml", SMALL_WORLD)
