import re

from tests.conftest import ROOT
from tests.lives import random_life, records_of

FILES = sorted(file for file in (ROOT / "cypher").glob("*/*.cypher") if file.stem != "constraints")


def operators(plan):
    yield plan["operatorType"].partition("@")[0]
    for child in plan.get("children", []):
        yield from operators(child)


def test_each_query_says_its_purpose_starts_from_our_keys_and_is_not_deprecated(store, driver):
    # In a database that is nearly empty, the planner rightly prefers a scan.
    store.import_records(r for n in range(3) for r in records_of(random_life(n, 14), f"agent{n}"))
    store.consolidate(13)
    for file in FILES:
        text = file.read_text(encoding="utf-8")
        assert re.match(r"// [A-Z]", text), file
        summary = driver.execute_query(f"CYPHER replan=force EXPLAIN {text}").summary
        notices = {notice.raw_classification for notice in summary.gql_status_objects}
        assert "DEPRECATION" not in notices, file
        scans = {name for name in operators(summary.plan) if "Scan" in name}
        assert scans <= {"NodeIndexScan"}, file
