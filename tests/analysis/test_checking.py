import pytest

from memgraph.analysis import check
from tests.lives import QUICK, random_life, records_of

LINKS = """HOLDS PRESENT FADING MERGED_INTO DRAFTS CONTAINS HAS_CHILD NEXT SLOT OMITTED LOGGED
HAS_PAGE AUDITED KNOWS EXPECTS OPENS HAS_SLOT HAS_CONTENT OF RIVAL_OF PART_OF
HAS_ACTION""".split()  # noqa: SIM905

NUMBERS = [
    ("SchemaEpisodeNode {name: 'bus'}", "count", "n.count + 1", 'the counter of "bus" is'),
    ("SchemaEpisodeNode {name: 'work'}", "together", "[0] + n.together[1..]", "but the log gives"),
    ("SchemaEpisodeNode {name: 'work'}", "together", "[]", "are damaged"),
    ("SchemaEpisodeNode {name: 'work'}", "weekdays", "[99] + n.weekdays[1..]", "at monday is 99"),
    ("Context {name: 'work'}", "counts", "[99] + n.counts[1..]", 'under "work" is 99'),
    ("Episode {audit: '0/10/0'}", "score", "n.score + 1", "as its audit says"),
    ("Chronobag {memgraph_id: 'ada/0/8'}", "size_at_birth", "0", "over its capacity"),
]


@pytest.fixture
def healthy(store, agent):
    memory = agent(**QUICK)
    store.import_records(records_of(random_life(5, days=12)))
    memory.consolidate(10)
    assert check(store) == []
    return memory


@pytest.mark.long
def test_a_missing_link_of_any_type_is_found(healthy, cypher):
    types = {row["type"] for row in cypher("MATCH ()-[r]->() RETURN DISTINCT type(r) AS type")}
    assert types == set(LINKS)
    for link in LINKS:
        # Nothing needs the link to an action that has been forgotten.
        (cut,) = cypher(
            f"""MATCH (a)-[r:{link}]->(b) WHERE NOT (r:HAS_ACTION AND a.has_lost IS NOT NULL)
                WITH a, r, b, properties(r) AS p LIMIT 1 DELETE r
                RETURN elementId(a) AS a, elementId(b) AS b, p"""
        )
        assert check(healthy), link
        cypher(
            f"""MATCH (a), (b) WHERE elementId(a) = $a AND elementId(b) = $b
                CREATE (a)-[r:{link}]->(b) SET r = $p""",
            **cut,
        )
    assert check(healthy) == []


def test_a_damaged_number_is_named(healthy, cypher):
    for node, name, damage, message in NUMBERS:
        match = f"MATCH (n:{node})"
        (row,) = cypher(f"{match} WITH n, n.{name} AS old SET n.{name} = {damage} RETURN old")
        assert any(message in found.problem for found in check(healthy)), message
        cypher(f"{match} SET n.{name} = $old", **row)


def test_a_slot_that_points_into_another_agent_is_found(healthy, store, cypher):
    store.create("ben").record(["eat"], day=1, slots={"with": "usual"})
    store.status()
    cypher("""MATCH (node)-[old:SLOT]->(:Object {memgraph_id: 'ada/usual'}) WITH node, old LIMIT 1
              MATCH (his:Object {memgraph_id: 'ben/usual'})
              CREATE (node)-[new:SLOT]->(his) SET new = properties(old) DELETE old""")
    (found,) = check(store)
    assert (found.agent, "points to the wrong object" in found.problem) == ("ada", True)
