"""The worked examples of cypher/rules, and the rules that Python has too."""

from inspect import getmembers, isfunction
from itertools import permutations, product

import pytest

from memgraph.analysis import query, why
from memgraph.cypher import text
from memgraph.engine import Parameters, Record, rules
from memgraph.engine.access import read_current
from memgraph.engine.schema import NO_OWNER, RESCALING, Context, SchemaBag
from memgraph.views import to_networkx
from tests.lives import QUICK, commute, days_of, live, log, random_life, records_of, step
from tests.snapshot import details, nodes

CAR = "go_to_work > travel > car"

WEIGHTS = Parameters(
    salience_weight=2,
    rarity_weight=0.7,
    surprise_weight=1.2,
    object_salience_weight=5,
    subnode_weight=0.3,
    score_noise=0.4,
    rival_share=0.25,
)


def grid(**values):
    return [dict(zip(values, row, strict=True)) for row in product(*values.values())]


def scored(probability, **detail):
    return rules.score(rules.Attributes(times=probability * detail["cases"], **detail), WEIGHTS)


# For each file: what it is given of a row, some rows, and the Python for a row.
TWINS = {
    "rules/cases": (
        "row {.*, holds_object: false} AS parent",
        grid(context_count=[0, 4, 9], count=[7, 10], count_with_steps=[3, 7]),
        rules.cases,
    ),
    "rules/rivals": (
        "row AS pair",
        grid(together=range(4), other_count=[0, 3, 4, 5, 8]),
        lambda **pair: rules.rivals(**pair, rival_share=WEIGHTS.rival_share),
    ),
    "rules/rarity": (
        "row AS schema_node, row.episodes AS episodes",
        grid(count=[1, 2, 21], episodes=[21, 500]),
        rules.rarity,
    ),
    "rules/score": (
        "row AS detail",
        grid(
            salience=[0, 0.6],
            rarity=[0.1, 1],
            cases=[2, 3, 20],
            probability=[0.05, 1],
            object_salience=[0, 0.3],
            subnodes=[0, 5],
            draw=[-0.5, 1],
        ),
        scored,
    ),
    "rules/lift": ("row.scores AS scores", grid(scores=[[-1], [1, 3, 2], [2, -1]]), rules.lift),
    "rules/routine": (
        "row {.*, cases: 3, probability: 1} AS detail",
        grid(salience=[0, 0.59, 0.6, 1]),
        lambda salience: rules.routine(salience, WEIGHTS),
    ),
    "parts/draw": (
        "row.episode_draw AS draw, row.number AS i",
        grid(episode_draw=[0, 123_456_789, 2**31 - 2], number=[0, 1, 5000]),
        lambda **row: rules.draw(**row, day=21),
    ),
}


@pytest.mark.parametrize("name", TWINS)
def test_python_gives_what_its_cypher_gives(cypher, name):
    given, rows, twin = TWINS[name]
    rule = f"UNWIND $rows AS row WITH row, {given} RETURN row, ({text(name)}\n) AS value"
    found = cypher(rule, rows=rows, day=21, **WEIGHTS.for_queries())
    assert len(found) == len(rows)
    assert len({one["value"] for one in found}) > 1
    for one in found:
        assert twin(**one["row"]) == pytest.approx(one["value"], abs=1e-12), one["row"]


def test_python_rescales_and_indexes_a_context_as_the_night_does(store, agent, cypher):
    def contexts():
        rows = cypher("MATCH (one:Schema) WHERE one.memgraph_id CONTAINS '/#' RETURN one")
        return {row["one"]["key"]: row["one"] for row in rows}

    memory = agent(schema_half_life=2)
    store.import_records(records_of(random_life(7, days=14)))
    memory.consolidate(14)
    before = contexts()
    memory.consolidate(16)  # A rescaling comes after eight half-lives.
    for key, node in contexts().items():
        context = Context.of(before[key])
        context.rescale(RESCALING)
        index = rules.index_context(
            count=context.count,
            counts=context.counts,
            owners=context.slot_owners,
            namesakes=[context.first_namesake(label) for label in context.labels],
            pairs=context.pairs,
            parameters=memory.parameters,
        )
        assert node == node | context.changes() | index
    assert any(node["rivals"] for node in contexts().values())


def test_no_rule_in_python_is_without_such_a_test():
    own = {name for name, one in getmembers(rules, isfunction) if one.__module__ == rules.__name__}
    tested = {name.partition("/")[2] for name in TWINS} | {"index_context", "rescale"}
    assert own == tested | {"score_terms"}


def test_the_bus_and_the_car_fare_as_the_rules_say(store, cypher):
    memory = log(store, days_of((20, commute("bus")), (1, commute("car")), (1, commute("bus"))))

    def stored(level, day):
        (episode,) = details(cypher)[level, day].values()
        return episode

    memory.consolidate(29)
    assert list(stored(0, 20)) == list(stored(0, 22)) == ["go_to_work"]
    assert {path: (round(one["score"], 2), one["rank"]) for path, one in stored(0, 21).items()} == {
        "go_to_work": (1.45, 1),
        "go_to_work > travel": (1.45, 2),
        CAR: (1.45, 3),
    }
    own = {
        name: sum(t.value * t.weight for t in why(memory, day, name)[0].terms[:5])
        for day, name in [(20, "bus"), (21, "travel"), (21, "go_to_work")]
    }
    assert own == pytest.approx({"bus": 0.01, "travel": 0.18, "go_to_work": 0.28}, abs=0.005)
    assert [stored(3, 21)[path]["support"] for path in ("go_to_work", CAR)] == [7, 1]
    memory.consolidate(35)
    assert nodes(cypher, "Audit")["0/21/0"]["forgotten"] == [0, 35, 30]


def test_the_night_notes_an_omission_exactly_where_recall_would_supply_it(store, cypher):
    """Each goal is lived `cases` times, and has its step or its object in `count` of them."""
    shares = [(count, cases) for cases in range(2, 8) for count in range(1, cases)]
    traces = [
        trace
        for count, cases in shares
        for has_it in [True] * count + [False] * (cases - count)
        for trace in (
            [f"step in {count} of {cases}", *["eat"] * has_it],
            [f"object in {count} of {cases}", step("eat", food="soup" * has_it)],
        )
    ]
    store.import_records(Record.of(t, day=1, episode=n, agent="ada") for n, t in enumerate(traces))
    memory = store.memory("ada")
    memory.consolidate(1)
    as_lived = memory.recall(day=1)
    noted = cypher(
        "MATCH ()-[note:OMITTED]->() WITH note, note.path AS path DELETE note RETURN path"
    )
    supplied = {a.goal for a, b in zip(as_lived, memory.recall(day=1), strict=True) if a != b}
    assert supplied == {row["path"].split(" > ")[0].split(" - ")[0] for row in noted}
    assert {"step in 3 of 4", "object in 5 of 7"} < supplied
    assert not {"step in 2 of 3", "object in 4 of 6"} & supplied


def test_a_link_has_the_probability_that_the_engine_uses(store, cypher):
    memory = live(store, (4, [["dinner", step("eat", food="soup")]]), (6, [["dinner"]]))
    expects = """MATCH (:Context {name: 'dinner'})-[link:EXPECTS]->()
                 RETURN link.name AS name, [link.count, link.cases, link.probability] AS figures"""
    assert {row["name"]: row["figures"] for row in cypher(expects)} == {
        "eat": [4, 10, 0.4],
        "eat @food=soup": [4, 4, 1],
    }
    assert [(row["count"], row["cases"]) for row in query(store, "schema-under-goal")] == [
        (4, 10),
        (4, 4),
    ]
    edges = to_networkx(store, "whole-schema").edges(data=True)
    assert [link["probability"] for *_, link in edges if link.get("name") == "eat"] == [0.4]
    memory.record(["dinner"], day=11)
    assert memory.schema("dinner").count == 11
    assert [4, 11, 4 / 11] in [row["figures"] for row in cypher(expects)]


def test_the_night_the_links_and_recall_agree_on_cases_and_rivals(store, agent, cypher):
    memory = agent(derivability=False)
    store.import_records(records_of(random_life(7, days=14)))
    memory.consolidate(14)
    expects = """MATCH (context:Context)-[link:EXPECTS]->()
                 RETURN context.key AS key, link.name AS label, [link.count, link.cases] AS odds"""
    links = {(row["key"], row["label"]): row["odds"] for row in cypher(expects)}
    audits = [audit for key, audit in nodes(cypher, "Audit").items() if key.startswith("0/14/")]
    tonight = {
        path: odds
        for audit in audits
        for path, *odds in zip(audit["path"], audit["count"], audit["cases"], strict=True)
    }
    recalled = {path: why(memory, 14, path)[0].recalled for path in tonight}
    assert len(tonight) > 10
    for path, odds in tonight.items():
        assert [recalled[path].count, recalled[path].cases] == pytest.approx(odds, abs=0.01), path
    on_links = {(label, *odds) for (_, label), odds in links.items()}
    # A recursive plan reaches one context in several ways, and its links sum these up.
    plain = {path: odds for path, odds in tonight.items() if "rest > rest" not in path}
    assert {(path.split(" > ")[-1], *odds) for path, odds in plain.items()} <= on_links

    def rivals(one):
        contexts = {key: SchemaBag(one).context(key) for key, _ in links}
        return {
            (key, context.labels[x], context.labels[y])
            for key, context in contexts.items()
            for x, y in permutations(range(len(context.labels)), 2)
            if context.slot_owners[x] == NO_OWNER
            and "#" not in context.labels[x]
            and context.is_rival(x, y, 0.5)
        }

    drawn = cypher("MATCH (x)-[link:RIVAL_OF]->(y) RETURN [link.context, x.name, y.name] AS row")
    assert sorted(tuple(row["row"]) for row in drawn) == sorted(read_current(memory, rivals)) != []


def test_rivals_are_drawn_and_withdrawn_as_the_schema_changes(store, cypher):
    rivals = "MATCH (x)-[link:RIVAL_OF]->(y) RETURN x.name + ' ' + y.name AS pair ORDER BY pair"
    memory = live(store, (6, commute("bus")), (4, commute("car")))
    assert [row["pair"] for row in cypher(rivals)] == ["bus car", "car bus"]
    for day in range(11, 15):
        for means in ("bus", "car"):
            memory.record(["go_to_work", "travel", means], day=day)
    memory.consolidate(14)
    assert [row["pair"] for row in cypher(rivals)] == ["car bus"]


def test_a_wide_context_draws_only_the_rivals_of_its_likely_steps(store, cypher):
    rare = [["chores", f"chore{number}"] for number in range(25)]
    traces = enumerate([*rare, *[["chores", "sweep"]] * 75])
    store.import_records(Record.of(t, day=1, episode=n, agent="ada") for n, t in traces)
    assert cypher("MATCH (x)-[:RIVAL_OF]->() RETURN x.name AS step, count(*) AS links") == [
        {"step": "sweep", "links": 25}
    ]


@pytest.mark.long
def test_the_usual_order_is_found_among_very_many_steps(cypher):
    given = """WITH [n IN range(0, 50000) | {
        cases: 9, probability: 1, is_goal: false, has_rival: false, parent_was_cut_short: false,
        is_object: false, caused_feeling: false, has_omission: false,
        usual_position: CASE n WHEN 300 THEN 7 ELSE n END}] AS details
    """
    rule = f"{given}{text('rules/derive')} RETURN size(derivable) AS steps"
    assert cypher(rule, lasting_cases=3, **Parameters().for_queries()) == [{"steps": 50000}]


def test_a_forgotten_object_leaves_no_trace_in_the_chronobags(store, agent, cypher):
    memory = agent(**QUICK)
    store.import_records(records_of(random_life(3, days=14)))
    assert sum(night.forgotten for night in memory.consolidate(14)) > 100
    for episodes in details(cypher).values():
        for tree in episodes.values():
            (root,) = (one for one in tree.values() if "members" in one)
            assert set(root["objects"]) == {
                one["object"] for one in tree.values() if "object" in one
            }
            assert set(root["contexts"]) == {o["context"] for o in tree.values() if "context" in o}
