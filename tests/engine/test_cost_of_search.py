"""What a search costs on a busy day, by Neo4j's own count of its reads and its memory."""

from typing import NamedTuple

import pytest

from memgraph import cypher as queries
from memgraph.engine import Record
from memgraph.engine.database import Transaction
from memgraph.loaders import load_parameters

PRESETS = {"defaults": None, "human": load_parameters("human")}


class Cost(NamedTuple):
    hits: int
    bytes: int
    rows: int


def hits(plan):
    return plan.get("dbHits", 0) + sum(map(hits, plan.get("children", ())))


@pytest.fixture
def cost_of(driver):
    """Makes a call, and gives its answer and the cost of each of its searches."""

    def measure(call):
        run, searches = Transaction.run, []

        def noted(self, query, /, **parameters):
            rows = run(self, query, **parameters)
            if query == "recall/find":
                searches.append(parameters)
            return rows

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Transaction, "run", noted)
            answer = call()
        text, _ = queries.as_sent(queries.text("recall/find"))
        results = [driver.execute_query(f"PROFILE {text}", p=values) for values in searches]
        plans = [(one.summary.profile, len(one.records)) for one in results]
        return answer, [Cost(hits(plan), plan["args"]["GlobalMemory"], n) for plan, n in plans]

    return measure


def busy_day(store, preset, count, line):
    name = f"among{count}"
    records = (Record.of(**line(n), episode=n, day=1, agent=name) for n in range(count))
    store.import_records(records, parameters=PRESETS[preset])
    return store.memory(name)


@pytest.mark.parametrize("preset", PRESETS)
def test_asking_about_one_action_costs_little_more_among_ten_times_the_episodes(
    store, cost_of, preset
):
    def line(number):
        return {"trace": ["work", f"act{number}"], "location": f"room{number}", "salience": 1}

    agents = [busy_day(store, preset, count, line) for count in (60, 600)]
    for night in (0, 1, 7):
        costs = []
        for memory in agents:
            if night:
                memory.consolidate(night)
            answer, (cost,) = cost_of(lambda m=memory: m.ask("location", action="act7"))
            assert answer.value == "room7"
            costs.append(cost)
        few, many = costs
        assert many.hits <= 2 * few.hits, night
        assert many.rows <= 2 * few.rows, night


@pytest.mark.parametrize("preset", PRESETS)
def test_a_search_needs_memory_only_in_proportion_to_its_day(store, cost_of, preset):
    agents = [busy_day(store, preset, n, lambda _: {"trace": ["work", "type"]}) for n in (150, 600)]
    for night in (0, 7):
        for memory in agents if night else ():
            memory.consolidate(night)
        for cue in ({"limit": 1}, {"day": 1}, {"action": "type", "limit": 1}):
            few, many = (cost_of(lambda m=m, cue=cue: m.recall(**cue))[1][0] for m in agents)
            assert many.bytes <= 5 * few.bytes, (night, cue)
            assert many.hits <= 5 * few.hits, (night, cue)
