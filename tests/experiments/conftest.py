import pytest

from tests.commands.conftest import cli  # noqa: F401

SMALL_WORLD = """
start: 2024-03-06
routine:
  - {do: dinner, at: "19:00", slots: {food: {soup: 4, pie: 1}}}
  - {do: swim, at: "08:00", days: [tue]}
"""


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def small_world(file):
    return file("small.yaml", SMALL_WORLD)
