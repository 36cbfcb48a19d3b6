import re

import pytest

from tests.conftest import ROOT

FILES = sorted(file for file in (ROOT / "cypher").glob("*/*.cypher") if file.stem != "constraints")


def operators(plan):
    yield plan["operatorType"].partition("@")[0]
    for child in plan.get("children", []):
        yield from operators(child)


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_query_says_its_purpose_starts_from_our_keys_and_is_not_deprecated(file, memory, driver):
    text = file.read_text(encoding="utf-8")
    assert re.match(r"// [A-Z]", text)
    summary = driver.execute_query(f"EXPLAIN {text}").summary
    assert not [n for n in summary.gql_status_objects if n.raw_classification == "DEPRECATION"]
    assert {name for name in operators(summary.plan) if "Scan" in name} <= {"NodeIndexScan"}
