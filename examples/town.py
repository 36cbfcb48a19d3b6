"""A town that lives through the HTTP service, and a plot of how one rumour goes round it.

Run `memgraph serve --store town`, and beside it:

    MEMGRAPH_TOKEN=$(memgraph token --store town) python examples/town.py --people 100

On the first day, one street sees a pedlar in a grey cloak steal a goose. On the third, the watchman
suggests to three of them that the cloak was brown. Every day, each person lives a routine, sees a
neighbour, answers a question, and tells a story to one other person.
"""

import argparse
import json
import os
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from matplotlib.figure import Figure

STREET = 10
"""So many people live in one."""
THEFT = {"trace": ["steal"], "slots": {"item": "goose", "wearing": "grey cloak"}}
DOINGS = ("wave", "sing", "stumble", "whistle")
TRADES = {"bake": "bread", "weave": "cloth", "brew": "ale", "carve": "spoon"}
VERSIONS = WHOLE, PARTIAL, BOTH, BROWN, FORGOTTEN = (
    "tell it as it was",
    "leave something out",
    "tell of both cloaks",
    "say that the cloak was brown",
    "knew of it, and cannot tell it",
)
FOODS = {"porridge": 6, "bread": 3, "herring": 1}
PICTURES = (".png", ".svg", ".pdf")


class Service:
    """It notes how long each request takes."""

    def __init__(self, port: int, token: str) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self._port = port
        self._headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}

    def get(self, route: str, **query):
        return self._send("GET", route, f"?{urlencode(query)}", None)

    def post(self, route: str, **body):
        return self._send("POST", route, "", json.dumps(body).encode())

    def sleep(self, day: int) -> None:
        progress = self.post("/nights", day=day)
        while any(one["state"] == "sleeping" for one in progress):
            time.sleep(0.3)
            progress = self.get("/nights")
        if failed := [one for one in progress if one["state"] != "done"]:
            raise RuntimeError(failed)

    def _send(self, method: str, route: str, query: str, body: bytes | None):
        start = time.perf_counter()
        with closing(HTTPConnection("127.0.0.1", self._port)) as connection:
            connection.request(method, route + query, body, self._headers)
            response = connection.getresponse()
            answer = json.loads(response.read() or "null")
        self.seconds[f"{method} {route}"].append(time.perf_counter() - start)
        if response.status >= 300:
            raise RuntimeError(answer["error"])
        return answer


class Town:
    def __init__(self, service: Service, people: int, seed: int = 0) -> None:
        if service.get("/agents"):
            raise RuntimeError("the town sleeps all agents, so serve it a new, empty --store")
        self._service, self._dice, self.day = service, Random(seed), 0
        self._people = [f"person {number}" for number in range(people)]
        self._streets = [self._people[n : n + STREET] for n in range(0, people, STREET)]
        for number, name in enumerate(self._people):
            own = {"seed": seed * people + number}
            service.post("/agents", agent=name, preset="human", parameters=own)
        self._informed = set(self._streets[0])
        """Those who have seen the theft or been told of it."""

    def live_a_day(self) -> Counter[str]:
        """Gives how many people tell each of the `VERSIONS`."""
        self.day += 1
        for number, street in enumerate(self._streets):
            self._live(street, f"{self.day}/{number}")
        _two_at_a_time(self._ask, self._people)
        stories = _two_at_a_time(self._tell, self._people)
        versions = Counter(_version(one) for one in stories if one["teller"] in self._informed)
        for story in stories:
            listener = self._dice.choice(self._people)
            if story["claims"] and listener != story["teller"]:
                told = {"day": self.day + 0.8, "batch": f"{self.day}/{story['teller']}"}
                self._service.post("/hearsay", story=story, listener=listener, **told)
                if _version(story) != FORGOTTEN:
                    self._informed.add(listener)
        return versions

    def sleep(self) -> None:
        self._service.sleep(self.day)

    def _live(self, street: list[str], batch: str) -> None:
        lines = [line | {"agent": name} for name in street for line in self._routine(name)]
        self._service.post("/records", records=lines, batch=batch)
        scene = {"trace": [self._dice.choice(DOINGS)], "subject": self._dice.choice(street)}
        if self.day == 1 and street is self._streets[0]:
            scene = THEFT | {"subject": "pedlar", "salience": 1}
        where = {"day": self.day + 0.75, "location": "street", "witnesses": street}
        self._service.post("/scenes", **scene, **where, batch=f"{batch}/scene")

    def _routine(self, name: str) -> Iterator[dict]:
        """Six episodes of three actions."""
        trade, product = Random(name).choice(list(TRADES.items()))
        meal = [("lay_table", {}), ("eat", {"food": None}), ("wash_up", {})]
        work = [("light_fire", {}), (trade, {"item": product}), ("sweep", {})]
        market = [("walk", {"to": "market"}), ("buy", {"food": None}), ("walk", {"to": "home"})]
        day = {"breakfast": meal, "open_shop": work, "lunch": meal, "work": work}
        for number, (goal, steps) in enumerate((day | {"shop": market, "dinner": meal}).items()):
            (food,) = self._dice.choices(list(FOODS), list(FOODS.values()))
            for step, (action, slots) in enumerate(steps):
                yield {
                    "day": self.day + (6 + 2 * number + step / 3) / 24,
                    "trace": [goal, action],
                    "slots": {slot: value or food for slot, value in slots.items()},
                    "outcome": "done" if step == len(steps) - 1 else None,
                }

    def _ask(self, name: str) -> None:
        if self.day == 3 and name in self._streets[0][:3]:
            leading = {"asker": "watchman", "claim": {"wearing": "brown cloak"}}
            self._service.post("/ask", agent=name, want="item", action="steal", day=1, **leading)
        else:
            yesterday = max(1, self.day - 1)
            self._service.get("/ask", agent=name, want="food", goal="lunch", day=yesterday)

    def _tell(self, name: str) -> dict:
        """Of the theft, or else of the latest thing that happened."""
        topic = {"key": "steal"} if name in self._informed else {}
        return self._service.get("/tell", agent=name, seed=self.day, **topic)


def _version(story: dict) -> str:
    thefts = [claim for claim in story["claims"] if claim["action"] == "steal"]
    if not thefts:
        return FORGOTTEN
    said = {name for one in thefts for name in (one["subject"], *dict(one["slots"]).values())}
    if "brown cloak" in said:
        return BOTH if "grey cloak" in said else BROWN
    return WHOLE if said >= {"pedlar", "goose", "grey cloak"} else PARTIAL


def _two_at_a_time(work: Callable, items: Iterable) -> list:
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(work, items))


def plot(days: list[Counter[str]], people: int, file: str) -> None:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    axes, numbers = figure.subplots(), range(1, len(days) + 1)
    below = [0] * len(days)
    colours = ("#0072b2", "#56b4e9", "#e69f00", "#d55e00", "#cccccc")
    for version, colour in zip(VERSIONS, colours, strict=True):
        counts = [day[version] for day in days]
        axes.bar(numbers, counts, bottom=below, color=colour, label=version)
        below = [low + count for low, count in zip(below, counts, strict=True)]
    axes.set(xlabel="day", ylabel=f"people, of {people:,}", ylim=(0, people), xticks=numbers)
    axes.locator_params("y", integer=True)
    figure.legend(loc="outside right upper", frameon=False, reverse=True)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(file, dpi=120)


def main() -> None:
    parser = argparse.ArgumentParser(description="A town lives through `memgraph serve`.")
    parser.add_argument("--people", type=int, default=100)
    parser.add_argument("--days", type=int, default=14)
    parser.add_argument("--port", type=int, default=8765)
    parser.add_argument("--plot", default="rumour.png")
    options = parser.parse_args()
    if min(options.people, options.days) < 1:
        parser.error("--people and --days must be at least 1")
    if not (plot_file := Path(options.plot)).parent.is_dir() or plot_file.suffix not in PICTURES:
        parser.error(f"--plot must be in a folder that exists, and end in {', '.join(PICTURES)}")
    if not (token := os.environ.get("MEMGRAPH_TOKEN")):
        parser.error("set MEMGRAPH_TOKEN to what `memgraph token` prints")
    town, days = Town(Service(options.port, token), options.people), []
    while town.day < options.days:
        days.append(town.live_a_day())
        town.sleep()
        print(f"Day {town.day}:", ", ".join(f"{days[-1][one]} {one}" for one in VERSIONS))
    plot(days, options.people, options.plot)


if __name__ == "__main__":
    try:
        main()
    except ConnectionError as error:
        sys.exit(f"Error: {error}; is `memgraph serve` running on that --port?")
    except RuntimeError as error:
        sys.exit(f"Error: {error}")
