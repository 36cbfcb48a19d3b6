"""A bot lives some days in a ViZDoom arena, sleeps each night, and is asked what it did.

Needs `pip install ".[doom]"`. Usage: python examples/doom_bot.py [--days 30] [--agent marine]
"""

import argparse
import math
from collections import Counter
from collections.abc import Iterable
from contextlib import chdir, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import vizdoom
from py_trees.behaviour import Behaviour
from py_trees.common import Access, Status
from py_trees.composites import Selector, Sequence
from py_trees.trees import BehaviourTree

from memgraph.analysis import false_memories, happened
from memgraph.engine import Memory, Node
from memgraph.live.behaviour_trees import Recorder
from memgraph.server import open_store

TICKS_A_DAY = 200
FRAMES_A_TICK = 4
SUPPLIES = {"Health", "Armor", "Ammo", "Weapon"}
MONSTERS = {"Monster"}
REACH = 48
"""In map units. The bot is 32 wide."""


class Body:
    """The bot's eyes and limbs. Each day is a new round in the arena."""

    def __init__(self, scratch: str) -> None:
        self._game = game = vizdoom.DoomGame()
        game.load_config(str(Path(vizdoom.scenarios_path, "deathmatch.cfg")))
        game.set_window_visible(False)
        game.set_labels_buffer_enabled(True)
        game.set_doom_skill(1)
        button = vizdoom.Button
        game.set_available_buttons(
            [button.TURN_LEFT_RIGHT_DELTA, button.MOVE_FORWARD, button.ATTACK]
        )
        with chdir(scratch):  # The game leaves its settings in the working folder.
            game.init()
        self._day = self._ticks = 0
        self._seen = []

    def close(self) -> None:
        self._game.close()

    def wake(self, day: int) -> None:
        self._game.set_seed(day)
        self._game.new_episode()
        self._day, self._ticks = day, 0

    def look(self) -> bool:
        """Start a tick. False once the day is over, or the bot is dead."""
        self._ticks += 1
        if self._ticks > TICKS_A_DAY or self._game.is_episode_finished():
            return False
        self._seen = sorted(self._game.get_state().labels, key=self.distance)
        return True

    def clock(self) -> float:
        """A day lasts from 06:00 to 18:00."""
        return self._day + 0.25 + 0.5 * self._ticks / TICKS_A_DAY

    def things(self, categories: set[str]) -> list[vizdoom.Label]:
        """What is in sight, the nearest first."""
        return [thing for thing in self._seen if thing.object_category in categories]

    def in_sight(self) -> list[str]:
        names = (thing.object_name for thing in self.things(SUPPLIES | MONSTERS))
        return list(dict.fromkeys(names))[:3]

    def distance(self, thing: vizdoom.Label) -> float:
        axes = (vizdoom.GameVariable.POSITION_X, vizdoom.GameVariable.POSITION_Y)
        here = [self._game.get_game_variable(axis) for axis in axes]
        return math.dist(here, (thing.object_position_x, thing.object_position_y))

    def bearing(self, thing: vizdoom.Label) -> float:
        """Degrees to the right. The view is 90 degrees wide."""
        offset = (2 * thing.x + thing.width) / self._game.get_screen_width() - 1
        return math.degrees(math.atan(offset))

    def move(self, turn: float, *, walk: bool = False, fire: bool = False) -> None:
        self._game.make_action([turn / FRAMES_A_TICK, walk, fire], FRAMES_A_TICK)


class Act(Behaviour):
    """A leaf that has a body. Its keys on the blackboard become its slots."""

    def __init__(self, name: str, body: Body, key: str = "", categories=()) -> None:
        super().__init__(name)
        self.body, self.key, self.categories = body, key, categories
        self.board = self.attach_blackboard_client()
        if key:
            self.board.register_key(key, Access.WRITE)

    def initialise(self) -> None:
        self.ticks = 0

    def target(self) -> vizdoom.Label | None:
        """The nearest thing in sight of the kind that was spotted."""
        things = self.body.things(self.categories)
        return next((t for t in things if t.object_name == self.board.get(self.key)), None)


class Spot(Act):
    def update(self) -> Status:
        things = self.body.things(self.categories)
        if not things:
            return Status.FAILURE
        self.board.set(self.key, things[0].object_name)
        return Status.SUCCESS


class Shoot(Act):
    """Fires until no such monster is left in sight."""

    def update(self) -> Status:
        if not (monster := self.target()):
            return Status.SUCCESS
        bearing = self.body.bearing(monster)
        self.body.move(bearing, fire=abs(bearing) < 10)
        return Status.RUNNING


class WalkTo(Act):
    def update(self) -> Status:
        self.ticks += 1
        if not (thing := self.target()) or self.ticks > 40:
            return Status.FAILURE
        is_near = self.body.distance(thing) < 2 * REACH
        self.body.move(self.body.bearing(thing), walk=True)
        return Status.SUCCESS if is_near else Status.RUNNING


class Roam(Act):
    def __init__(self, name: str, body: Body, *, turn: float, ticks: int) -> None:
        super().__init__(name, body)
        self.turn, self.duration = turn, ticks

    def update(self) -> Status:
        self.ticks += 1
        self.body.move(self.turn, walk=not self.turn)
        return Status.RUNNING if self.ticks < self.duration else Status.SUCCESS


def mind(body: Body) -> Selector:
    """Three goals, the most urgent first. Each is a selector of the ways to reach it."""

    def goal(name: str, way: str, *steps: Behaviour) -> Selector:
        return Selector(name, False, [Sequence(way, True, steps)])

    enemy, item = (body, "enemy", MONSTERS), (body, "item", SUPPLIES)
    step_on, turn_away = (
        Roam("step_on", body, turn=0, ticks=3),
        Roam("turn", body, turn=25, ticks=5),
    )
    look_round, walk = Roam("turn", body, turn=20, ticks=6), Roam("walk", body, turn=0, ticks=10)
    goals = [
        goal("survive", "fight", Spot("spot", *enemy), Shoot("shoot", *enemy)),
        goal(
            "stock_up", "fetch", Spot("spot", *item), WalkTo("walk_to", *item), step_on, turn_away
        ),
        goal("explore", "wander", look_round, walk),
    ]
    return Selector("life", False, goals)


def live(memory: Memory, body: Body, days: int) -> None:
    tree = BehaviourTree(mind(body))
    recorder = Recorder(memory, body.clock, goals=tree.root.children, in_sight=body.in_sight)
    tree.add_visitor(recorder)
    first = memory.status().slept_through + 1
    for day in range(first, first + days):
        body.wake(day)
        while body.look():
            tree.tick()
        recorder.abandon()
        tree.root.stop(Status.INVALID)
        (night,) = memory.consolidate(day)
        print(f"Day {day}: {night.lived} details lived, {night.derived} of them routine")


def interview(memory: Memory) -> None:
    for day in (memory.status().slept_through, 1):
        print(f"\nWhat did you do on day {day}?")
        print(f"  {tally(episode.tree for episode in memory.recall(day=day))}")
        print(f"  (in truth: {tally(happened(memory, day))})")
        for fight in memory.recall(day=day, goal="survive", limit=1):
            print("And your last fight that day?")
            show(fight.tree)
        answer = memory.recognise(day=day, action="shoot", object="Demon")
        print(f"Did you shoot at a Demon? {'Yes' if answer.recognised else 'No'}.")
    errors = dict.fromkeys(f"  Day {one.day}: {one.why}" for one in false_memories(memory))
    print("\nIts false memories:", *list(errors)[:5] or ["  none yet"], sep="\n")


def tally(episodes: Iterable[Node]) -> str:
    goals = Counter(episode.name for episode in episodes)
    return ", ".join(f"{goal} x{count}" for goal, count in goals.most_common())


def show(node: Node, depth: int = 1) -> None:
    """`~` marks what the schema supplies."""
    said = [marked(node.name, node.source)]
    for name, slot in node.slots.items():
        said.append(f"{name.partition(':')[0]}: {marked(slot.object, slot.source)}")
    print("  " * depth + "  ".join(said))
    for child in node.children:
        show(child, depth + 1)


def marked(name: str, source: str) -> str:
    return "~" * (source == "derived") + name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=30, help="how many more days it lives")
    parser.add_argument("--agent", default="marine")
    options = parser.parse_args()
    with open_store() as store, TemporaryDirectory() as scratch, closing(Body(scratch)) as body:
        memory = store.create(options.agent)
        live(memory, body, options.days)
        interview(memory)


if __name__ == "__main__":
    main()
