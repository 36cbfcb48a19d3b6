import re

import neo4j
import pytest

from memgraph import cypher
from memgraph.server import Server, open_store
from tests.conftest import ROOT
from tests.lives import random_life, records_of

FILES = {
    f"{file.parent.name}/{file.stem}": file.read_text(encoding="utf-8")
    for file in sorted((ROOT / "cypher").glob("*/*.cypher"))
}
FRAGMENTS = {name for name in FILES if name.startswith(("rules/", "parts/", "search/"))}


def operators(plan):
    yield plan["operatorType"].partition("@")[0]
    for child in plan.get("children", []):
        yield from operators(child)


def test_each_file_says_its_purpose_and_each_fragment_is_included():
    assert [name for name, text in FILES.items() if not re.match(r"// [A-Z§]", text)] == []
    assert FRAGMENTS - set(re.findall(r"INCLUDE (\w+/\w+)", "".join(FILES.values()))) == set()


def test_a_rule_keeps_no_books_and_is_in_the_rules_table():
    table = (ROOT / "cypher" / "rules" / "README.md").read_text(encoding="utf-8")
    for name in cypher.names("rules"):
        code = re.sub(r"//.*", "", FILES[f"rules/{name}"])
        assert not re.search(r"\b(MATCH|SET|CREATE|DELETE)\b|\b(?<!\$)\w+\[[a-z]\]", code), name
        assert f"({name}.cypher)" in table


def test_each_query_starts_from_our_keys_and_is_not_deprecated(store, driver):
    # In a database that is nearly empty, the planner rightly prefers a scan.
    store.import_records(r for n in range(3) for r in records_of(random_life(n, 14), f"agent{n}"))
    store.consolidate(13)
    for name in sorted(FILES.keys() - FRAGMENTS - {"setup/constraints"}):
        text = cypher.text(name)
        sent = text if name.startswith("queries/") else cypher.as_sent(text)[0]
        summary = driver.execute_query(f"CYPHER replan=force EXPLAIN {sent}").summary
        notices = {notice.raw_classification for notice in summary.gql_status_objects}
        assert "DEPRECATION" not in notices, name
        scans = {operator for operator in operators(summary.plan) if "Scan" in operator}
        assert scans <= {"NodeIndexScan"}, name


@pytest.mark.long
def test_a_new_store_knows_every_name_that_recall_reads(tmp_path, request):
    request.addfinalizer(Server(tmp_path).stop)
    with open_store(tmp_path) as store:
        store.create("ada")
    login, (sent, _) = Server(tmp_path).credentials(), cypher.as_sent(cypher.text("recall/find"))
    with neo4j.GraphDatabase.driver(login.uri, auth=(login.username, login.password)) as driver:
        notices = driver.execute_query(f"EXPLAIN {sent}").summary.gql_status_objects
    unknown = [one for one in notices if one.raw_classification == "UNRECOGNIZED"]
    assert [one.status_description for one in unknown] == [], "add these to setup/names.cypher"
