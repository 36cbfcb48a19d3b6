"""Many questions in one transaction."""

from contextlib import suppress

import pytest

from memgraph import stories
from memgraph.engine import InputError
from tests.lives import QUICK, random_life, records_of


def questions(memory):
    days = [memory.recall(day=day, trial=day) for day in range(1, 5)]
    goal = next(episode.goal for day in days for episode in day)
    more = memory.recognise(goal=goal), memory.date(goal=goal), memory.ask("action", goal=goal)
    return days, more, stories.tell(memory, day=3), memory.parameters


def test_questions_together_get_the_answers_that_they_get_alone(store, human):
    memory = human(**QUICK)
    store.import_records(records_of(random_life(1, days=4), "ada"))
    memory.consolidate(4)
    memory.record(["nap"], day=5)
    assert memory.together(lambda own: own.recall(day=5)[0].goal) == "nap"
    assert memory.together(questions) == questions(memory)


@pytest.mark.parametrize(
    "change",
    [
        lambda memory: memory.record(["run"], day=1),
        lambda memory: memory.consolidate(1),
        lambda memory: memory.recall(aloud=True),
        lambda memory: memory.ask("place", action="nap", claim={"place": "sofa"}),
        lambda memory: memory.change_parameters(decay=0.1),
    ],
)
def test_nothing_can_be_changed_between_them(memory, change):
    memory.record(["nap"], day=1)
    before = memory.status(), memory.parameters
    with pytest.raises(InputError, match="only silent questions"):
        memory.together(change)
    assert (memory.status(), memory.parameters) == before


def test_a_function_that_catches_errors_cannot_say_anything_either(memory):
    def speak(own):
        with suppress(InputError):
            own.recall(aloud=True)

    memory.record(["nap"], day=1)
    with pytest.raises(InputError, match="only silent questions"):
        memory.together(speak)
    assert memory.status().actions == 1


def test_any_other_use_of_the_store_is_refused_since_it_could_wait_for_ever(memory, agent):
    for other in (agent("bo"), memory):
        with pytest.raises(InputError, match="only the memory that it gives"):
            memory.together(lambda own, other=other: other.recall())
    assert memory.recall() == []


def test_the_memory_that_they_were_put_to_cannot_be_kept(memory):
    with pytest.raises(InputError, match="until it returns"):
        memory.together(lambda own: own).recall()
