"""The examples of the false-memory paper."""

from memgraph.analysis import false_memories
from memgraph.engine import Probability
from tests.lives import commute, days_of, live, log, step


def means_of_travel(episodes):
    (episode,) = episodes
    (means,) = episode.tree.children[0].children
    return means.name, means.source


def test_a_lobster_dinner_counts_each_set_of_up_to_three_once(memory):
    for action in ("order", "eat", "pay", "eat"):
        slots = {"food": "lobster"} if action == "eat" else {}
        memory.record(["dinner", "eat_at_restaurant", action], day=1, slots=slots)
    memory.record(["dinner", "eat_at_home", step("eat", food="soup")], day=1.9)
    assert memory.schema("eat") == Probability(2, 2, 1)
    assert memory.schema("eat.food=lobster", given="dinner") == Probability(1, 2, 0.5)
    assert memory.schema("eat.food=lobster", given=["dinner", "eat_at_restaurant"]).probability == 1
    assert memory.schema(["dinner", "eat_at_restaurant", "eat"]).count == 1
    assert memory.schema("eat.food=soup", given="eat_at_restaurant") == Probability(0, 1, 0)


def test_the_bus_is_taken_6_times_out_of_10(store):
    by_bus = [["go_to_work", "travel", "bus", action] for action in ("wait", "board", "sit")]
    memory = live(store, (6, by_bus), (4, commute("car")))
    assert memory.schema("bus", given="travel") == Probability(6, 10, 0.6)


def test_a_forgotten_car_comes_back_as_the_usual_bus(store):
    memory = log(store, days_of((20, commute("bus")), (1, commute("car")), (40, commute("bus"))))
    memory.consolidate(21)
    assert means_of_travel(memory.recall(day=21, goal="go_to_work")) == ("car", "stored")
    assert false_memories(memory) == []
    memory.consolidate(61)
    assert means_of_travel(memory.recall(day=21, goal="go_to_work")) == ("bus", "derived")
    (false,) = false_memories(memory)
    assert (false.day, false.recalled, false.actual, false.cause) == (21, "bus", "car", "forgotten")


def test_the_usual_bus_does_not_override_the_usual_car_for_shopping(store):
    shopping = [*commute("bus"), ["shopping", "travel", "car"]]
    memory = live(store, *[(4, commute("bus")), (1, shopping)] * 4)
    assert memory.schema("bus", given="travel").probability > 0.8
    assert means_of_travel(memory.recall(day=20, goal="shopping")) == ("car", "derived")


def test_a_salient_detail_outlasts_a_plain_one(store, agent):
    agent(salience={"burglar": 1})
    days = [(5, commute("bus")), (1, [["go_to_work", "travel", step("car", met="burglar")]])]
    days += [(1, [["go_to_work", "travel", step("car", met="neighbour")]]), (40, commute("bus"))]
    memory = live(store, *days)
    assert memory.recognise(day=6, object="burglar").recognised
    assert not memory.recognise(day=7, object="neighbour").recognised
