"""How long `memgraph serve` takes to answer a town's agents, by day and during their night.

Requests are due on a fixed schedule and are timed from then, so one slow answer counts against all
that queue behind it. On its own: python -m bench.serving [--period S] [--rounds N]
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import count, cycle, islice
from statistics import median, quantiles
from threading import Event
from time import perf_counter, sleep
from urllib.parse import urlencode
from uuid import uuid4

from bench import life
from bench.rig import PRESETS, Rig, Row, alone, ms, served

AGENTS = [f"agent{number}" for number in range(30)]
AGE = 2
DAY_SECONDS = 20
RECORDS_A_RECALL = 5
BATCHES_A_PERIOD = 5

Times = dict[str, list[float]]


class Client(HTTPConnection):
    def __init__(self, port: int, token: str) -> None:
        super().__init__("127.0.0.1", port)
        self._headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}

    def call(self, path: str, body: dict | None = None):
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        self.request(method, path, data, self._headers)
        response = self.getresponse()
        answer = json.load(response)
        assert response.status < 300, answer
        return answer

    def record(self, lines: list[dict]) -> None:
        assert self.call("/records", {"batch": uuid4().hex, "records": lines})["added"]

    def recall(self, agent: str, goal: str) -> None:
        self.call("/recall?" + urlencode({"agent": agent, "goal": goal, "limit": 1}))

    def sleep(self, day: int) -> None:
        progress = self.call("/nights", {"day": day})
        while any(one["state"] == "sleeping" for one in progress):
            sleep(0.2)
            progress = self.call("/nights")
        assert all(one["state"] == "done" for one in progress), progress


class Town:
    """Each agent has a life of its own. What it does while being timed is added to that."""

    def __init__(self, port: int, token: str, period: float) -> None:
        self._port, self._token, self._period = port, token, period
        self._lives = {agent: life.actions(1000, seed) for seed, agent in enumerate(AGENTS)}
        self._habits = {agent: cycle(life.actions(1, seed)) for seed, agent in enumerate(AGENTS)}
        self._day = 0

    def connect(self) -> closing[Client]:
        return closing(Client(self._port, self._token))

    def live_a_day(self) -> None:
        self._day += 1
        with self.connect() as client:
            for agent, actions in self._lives.items():
                day = islice(actions, life.ACTIONS_A_DAY)
                client.record([life.as_fields(action) | {"agent": agent} for action in day])

    def wake(self) -> None:
        with self.connect() as client:
            client.call("/agents")

    def sleep(self) -> None:
        with self.connect() as client:
            client.sleep(self._day)

    def each_for_itself(self, stop: Event, is_night: bool, times: Times) -> None:
        """Each agent records once a period, and recalls its goal's latest episode now and then."""

        def act(number: int) -> None:
            agent, delay = AGENTS[number], self._period * number / len(AGENTS)
            with self.connect() as client:
                for turn, due in enumerate(_schedule(self._period, delay, stop), number):
                    line = self._line(agent, is_night)
                    client.record([line])
                    times["record one action"].append(perf_counter() - due)
                    if turn % RECORDS_A_RECALL == 0:
                        due = perf_counter()
                        client.recall(agent, line["trace"][0])
                        times["recall"].append(perf_counter() - due)

        with ThreadPoolExecutor(len(AGENTS)) as pool:
            list(pool.map(act, range(len(AGENTS))))

    def all_together(self, stop: Event, is_night: bool, times: Times) -> None:
        """The game sends a batch with one action of each agent, without waiting for the last."""

        def send(due: float, lines: list[dict]) -> float:
            with self.connect() as client:
                client.record(lines)
            return perf_counter() - due

        with ThreadPoolExecutor(len(AGENTS)) as pool:
            sent = [
                pool.submit(send, due, [self._line(agent, is_night) for agent in AGENTS])
                for due in _schedule(self._period / BATCHES_A_PERIOD, 0, stop)
            ]
        times[f"record a batch for {len(AGENTS)} agents"] += (one.result() for one in sent)

    def _line(self, agent: str, is_night: bool) -> dict:
        fields = life.as_fields(next(self._habits[agent]))
        moment = self._day + (1 if is_night else 0.9)
        return fields | {"agent": agent, "day": moment, "episode": f"live {fields['episode']}"}


def latencies(rig: Rig, preset: str, period: float = 1, rounds: int = 2) -> Iterator[Row]:
    """Days and nights take turns. The first round only warms the servers up."""
    rig.clear()
    grace_days = min(1, PRESETS[preset].grace_days)  # So that even a young agent's nights forget.
    for agent in AGENTS:
        rig.store.create(agent, PRESETS[preset].model_copy(update={"grace_days": grace_days}))
    with served(rig.folder) as (port, token):
        town = Town(port, token, period)
        for _ in range(AGE):
            town.live_a_day()
        town.sleep()
        _round(town, town.each_for_itself, defaultdict(list), defaultdict(list))
        for traffic in (town.each_for_itself, town.all_together):
            by_day, by_night = defaultdict(list), defaultdict(list)
            nights = [_round(town, traffic, by_day, by_night) for _ in range(rounds)]
            for work in by_night:
                ratio = f"p99: {_p99(by_night[work]) / median(by_day[work]):.1f} medians by day"
                baseline = f"by day: {_spread(by_day[work])}"
                yield Row(
                    f"HTTP at night, {preset}: {work}", _spread(by_night[work]), baseline, ratio
                )
            yield Row("One agent's night, meanwhile", ms(median(nights) / len(AGENTS)))


def _round(town: Town, traffic: Callable, by_day: Times, by_night: Times) -> float:
    """A day and its night under some traffic. Gives the night's seconds."""
    town.live_a_day()
    town.wake()
    _under(lambda stop: traffic(stop, False, by_day), lambda: sleep(DAY_SECONDS))
    return _under(lambda stop: traffic(stop, True, by_night), town.sleep)


def _under(traffic: Callable[[Event], None], work: Callable[[], None]) -> float:
    stop, start = Event(), perf_counter()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(traffic, stop)
        try:
            work()
        finally:
            stop.set()
        seconds = perf_counter() - start
        running.result()
    return seconds


def _schedule(period: float, delay: float, stop: Event) -> Iterator[float]:
    for due in count(perf_counter() + delay, period):
        if stop.wait(max(0, due - perf_counter())):
            return
        yield due


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


def _spread(times: list[float]) -> str:
    return f"median {ms(median(times))}, p99 {ms(_p99(times))} of {len(times):,}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--period", type=float, default=1, help="seconds between an agent's acts")
    parser.add_argument("--rounds", type=int, default=2, help="days and nights of each kind")
    parser.add_argument("--preset", choices=PRESETS, default="defaults")
    options = parser.parse_args()
    alone(lambda rig: latencies(rig, options.preset, options.period, options.rounds))
