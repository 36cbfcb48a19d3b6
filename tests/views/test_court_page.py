"""The witness box as a player gets it: the command, and its page in a real browser."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.court.conftest import SMALL

pytestmark = pytest.mark.long

PATIENCE = 120_000
MARKUP = "<img src=x onerror=document.title='owned'>"


@pytest.fixture
def court(store, login, page):
    """Runs the command and opens its page. Afterwards, Ctrl-C must leave no agent behind."""

    def start(*options):
        command = [Path(sys.executable).with_name("memgraph"), "court", *options]
        reach = {"NEO4J_URI": login.uri, "NEO4J_PASSWORD": login.password, "BROWSER": "true"}
        environment = {k: v for k, v in os.environ.items() if k != "MEMGRAPH_STORE"} | reach
        running.append(
            subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)
        )
        said = running[0].stderr.readline()
        page.set_default_timeout(PATIENCE)
        page.goto(re.search(r"http://\S+", said)[0])

    running = []
    yield start
    running[0].send_signal(signal.SIGINT)
    assert "Traceback" not in running[0].communicate(timeout=120)[1]
    assert store.agents() == []
    assert page.errors == []


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("kind", ["fire at the mill", "poisoned well", "post office"])
def test_a_whole_game_on_a_phone_with_a_reload(court, page, kind):
    page.set_viewport_size({"width": 390, "height": 800})
    court("--seed", "3")
    page.get_by_role("button", name=kind).click()
    for day in range(1, 4):
        page.locator("button.person").nth(day - 1).click()
        for asked, (kind, which) in enumerate([(".question", 0), (".chip", day), (".chip", -day)]):
            page.locator(kind).nth(which).click()
            expect(page.locator(".answered")).to_have_count(asked + 1, timeout=PATIENCE)
            expect(page.locator(".answered").last).to_be_in_viewport()
        assert fits_the_window(page)
        page.get_by_role("button", name="End the day").click()
        page.get_by_text(f"Day {day + 1} of").wait_for()
    notebook = page.locator(".notebook").inner_text()
    page.reload()
    expect(page.locator(".notebook .entry")).to_have_count(9)
    assert page.locator(".notebook").inner_text() == notebook

    page.get_by_role("button", name="Give your verdict").click()
    page.get_by_role("radio").first.check()
    page.get_by_role("button", name="Accuse").click()
    page.get_by_role("heading", name="It was").wait_for()
    expect(page.get_by_text("planted by you").first).to_be_visible()
    expect(page.get_by_role("img", name="It went from You to").first).to_be_visible()
    expect(page.get_by_text("Loftus, Miller and Burns")).to_be_visible()
    assert fits_the_window(page)

    page.get_by_role("button", name="Replay this case").first.click()
    page.get_by_text("Day 1 of").wait_for()
    expect(page.locator(".notebook .entry")).to_have_count(0)


def test_a_teachers_case_is_played_by_keyboard_and_its_words_stay_text(court, page, tmp_path):
    def press(label):
        page.locator("main:not([aria-busy=true])").wait_for()
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate(
                "document.activeElement.closest('button, label')?.innerText ?? ''"
            ).count(label):
                return page.keyboard.press("Space")
        pytest.fail(f"Tab never reaches {label}")

    (tmp_path / "goose.yaml").write_text(SMALL.replace("Close by.", f'"{MARKUP}"'))
    court("--case", tmp_path / "goose.yaml")
    page.get_by_role("heading", name="The stolen goose").wait_for()
    press("Take this case")
    page.get_by_text(MARKUP).wait_for()
    press("Sharp")
    press("What coat?")
    coat = re.search("red|blue|green", page.locator(".answered q").inner_text())[0]
    culprit = page.locator("tr", has=page.get_by_role("cell", name=coat, exact=True)).locator("th")
    name = culprit.inner_text().split()[0]
    press("Give your verdict")
    while name not in page.locator("label:has(:focus)").inner_text():
        page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    press("Accuse")
    page.get_by_role("heading", name=f"You were right: it was {name}").wait_for()
    assert page.title() == "The witness box"
