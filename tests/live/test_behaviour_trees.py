from contextlib import nullcontext
from datetime import datetime
from enum import Enum

import pytest
from py_trees.behaviours import Failure, Running, StatusQueue, Success
from py_trees.blackboard import Blackboard
from py_trees.common import Access, ParallelPolicy, Status
from py_trees.composites import Parallel, Selector, Sequence
from py_trees.decorators import FailureIsSuccess
from py_trees.trees import BehaviourTree

from memgraph.live.behaviour_trees import Recorder
from tests.test_docs import blocks

RUNNING, SUCCESS, FAILURE = Status.RUNNING, Status.SUCCESS, Status.FAILURE


@pytest.fixture(autouse=True)
def _clean_blackboard():
    Blackboard.clear()


class Game:
    """Ticks a tree once an hour, from 01:00 on day 1."""

    def __init__(self, memory, root, **options):
        self.hours = 0
        self.recorder = Recorder(memory, lambda: 1 + self.hours / 24, **options)
        self.tree = BehaviourTree(root)
        self.tree.add_visitor(self.recorder)

    def tick(self, times=1):
        for _ in range(times):
            self.hours += 1
            self.tree.tick()
        return self


def leaf(name, *statuses):
    return StatusQueue(name, list(statuses), eventually=statuses[-1])


def using(node, *keys, namespace=None):
    client = node.attach_blackboard_client(namespace=namespace)
    for key in keys:
        client.register_key(key, Access.READ)
    return node


def told(node):
    slots = "".join(f" {name}={slot.object}" for name, slot in sorted(node.slots.items()))
    children = ", ".join(map(told, node.children))
    return node.name + slots + f"({children})" * bool(children)


def episodes(memory, day=1):
    return [(told(episode.tree), episode.outcome) for episode in memory.recall(day=day)]


def test_a_run_of_the_root_is_an_episode_with_the_branch_that_was_taken(memory):
    Blackboard.set("food", "soup")
    cook = Sequence("cook", True, [Failure("has_stove"), Success("boil")])
    eat = FailureIsSuccess("anyway", using(Success("eat"), "food"))
    go_out = Sequence("go_out", True, [leaf("walk", RUNNING, RUNNING, SUCCESS), eat])
    Game(memory, Selector("dinner", False, [cook, go_out])).tick(3)
    assert episodes(memory) == [("dinner(go_out(walk, eat food=soup))", "done")]
    assert memory.status().actions == 2


def test_running_leaves_and_their_guards_are_logged_once_and_recalled_at_once(memory):
    both = Parallel("both", ParallelPolicy.SuccessOnAll(), [Running("walk"), Running("hum")])
    Game(memory, Sequence("patrol", False, [Success("is_awake"), both])).tick(20)
    assert episodes(memory) == [("patrol(is_awake, both(walk, hum))", None)]
    assert memory.status().actions == 3


def test_each_run_has_its_own_outcome(memory):
    cast = leaf("cast", RUNNING, FAILURE, SUCCESS, FAILURE)
    Game(memory, Sequence("fish", True, [cast])).tick(4)
    assert episodes(memory) == [("fish(cast)", "failed"), ("fish(cast)", "done")]


def test_a_goal_that_gives_way_is_abandoned(memory):
    flee = Sequence("flee", True, [leaf("see_wolf", FAILURE, SUCCESS, FAILURE), Success("run")])
    work = Sequence("work", True, [Running("dig")])
    Game(memory, Selector("life", False, [flee, work]), goals=[flee, work]).tick(3)
    assert episodes(memory) == [
        ("work(dig)", "abandoned"),
        ("flee(see_wolf, run)", "done"),
        ("work(dig)", None),
    ]


def test_a_tree_that_is_stopped_or_left_is_abandoned(memory):
    game = Game(memory, Sequence("work", True, [Running("dig")])).tick()
    game.tree.root.stop(Status.INVALID)
    game.tick().recorder.abandon()
    assert episodes(memory) == [("work(dig)", "abandoned")] * 2


def test_only_keys_that_name_something_are_slots_and_a_new_object_is_a_new_action(memory):
    values = {"prey": "deer", "gait": Enum("Gait", "sprint").sprint, "metres": 9.5, "note": " "}
    for key, value in values.items():
        Blackboard.set(f"/ada/{key}", value)
    chase = using(Running("chase"), *values, "unset", namespace="ada")
    game = Game(memory, Sequence("hunt", True, [chase])).tick()
    Blackboard.set("/ada/metres", 3.0)
    game.tick()
    Blackboard.set("/ada/prey", "hare")
    game.tick()
    assert episodes(memory) == [
        ("hunt(chase gait=sprint prey=deer, chase gait=sprint prey=hare)", None)
    ]
    assert memory.status().actions == 2


def test_what_is_ignored_or_under_no_goal_is_not_logged(memory):
    sensing = Sequence("sense", True, [Success("scan")])
    work = Sequence("work", True, [sensing, Success("dig")])
    root = Sequence("life", True, [Success("breathe"), work])
    Game(memory, root, goals=[work], ignore=[sensing]).tick()
    assert episodes(memory) == [("work(dig)", "done")]


def test_a_leaf_that_runs_past_midnight_is_in_both_days(memory):
    game = Game(memory, Sequence("guard", True, [Running("stand")])).tick(23)
    memory.consolidate(1)
    game.tick(2)
    assert episodes(memory, 1) == episodes(memory, 2) == [("guard(stand)", None)]


def test_a_tree_that_was_stopped_for_the_night_leaves_the_slept_day_alone(memory):
    game = Game(memory, Sequence("guard", True, [Running("stand")])).tick(23)
    game.tree.root.stop(Status.INVALID)
    memory.consolidate(1)
    game.tick()
    assert episodes(memory, 2) == [("guard(stand)", None)]


def test_the_clock_can_give_dates_and_the_eyes_objects(memory):
    tree = BehaviourTree(Sequence("stroll", True, [Success("look")]))
    tree.add_visitor(Recorder(memory, lambda: datetime(2024, 3, 6, 19), in_sight=lambda: ["fox"]))
    tree.tick()
    (dating,) = memory.date(object="fox")
    assert (dating.goal, dating.weekday, dating.usual_hour) == ("stroll", "wednesday", 19)
    assert [node.name for node in memory.recall()[0].tree.walk()] == ["stroll", "look"]


def test_the_manuals_example_prints_what_it_says(store, monkeypatch, capsys):
    monkeypatch.setattr("memgraph.server.open_store", lambda: nullcontext(store))
    exec(blocks("python.md", "python")[-1], {})
    assert capsys.readouterr().out == blocks("python.md", "text")[-1]
