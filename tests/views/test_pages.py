"""Neo4j Browser and the report, in a real browser."""

import pytest
from playwright.sync_api import expect

from memgraph.views import report
from memgraph.views.browser import pasteable, with_query
from tests.lives import commute, live, step

pytestmark = pytest.mark.long

ODD = "</script><script>document.title='owned'</script><img src=x onerror=alert(1)>"


def test_the_report_tells_the_details_apart_and_keeps_names_as_text(store, page, tmp_path):
    usual, odd = ([["dinner", step("eat", food=food)], [ODD, ODD]] for food in ("soup", ODD))
    report(live(store, (5, usual), (1, odd), (30, usual), agent=ODD), tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    assert page.title() == f"The memory of {ODD}"
    expect(page.locator("#day option:checked")).to_have_text("Day 6, saturday: 1 false memory")
    expect(page.locator(".sides .false")).to_have_text(["soup"])
    expect(page.locator(".sides .forgotten")).to_have_text([ODD])
    page.get_by_label("Day", exact=True).select_option("36")
    page.locator("#episodes summary").first.click()
    expect(page.locator(".sides .stored")).to_have_text(["dinner"])
    expect(page.locator(".sides .derived")).to_have_text(["eat", "soup"])
    page.locator("#schema summary", has_text="dinner").click()
    expect(page.locator("#schema")).to_contain_text("food: soup 97%")
    assert (
        page.evaluate("[...document.images].map((image) => image.naturalWidth > 0)") == [True] * 4
    )
    assert page.errors == []


def test_browser_opens_with_our_query_style_and_guide(store, server, login, page):
    if login != server.credentials():
        pytest.skip("the server is Docker's")
    name = 'a & "b" #1'
    live(store, (2, commute("bus")), agent=name)
    page.goto(with_query(server.status().browser_url, pasteable(store, "chronobag", {}, name)))
    page.get_by_test_id("password").fill(login.password)
    page.get_by_test_id("connect").click()
    expect(page.get_by_text("memgraph's saved queries")).to_be_visible(timeout=60_000)
    page.get_by_test_id("editor-Run").click()
    nodes = page.locator("svg g.node")
    expect(nodes).to_have_count(4, timeout=60_000)
    captions = {"".join(text.split()) for text in nodes.all_text_contents()}
    assert captions == {"day2", "go_to_work", "travel", "bus"}
    expect(nodes.filter(has_text="go_to").locator("circle.b-outline")).to_have_attribute(
        "fill", "#00795A"
    )
