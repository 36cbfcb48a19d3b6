"""`memgraph serve`, its page and the example bot, run as a user runs them."""

import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

import pytest
from playwright.sync_api import expect

from memgraph.live import service_token
from tests.conftest import ROOT
from tests.live.conftest import Client, wait_until
from tests.live.test_service import DINNER
from tests.test_docs import blocks
from tests.views.conftest import page as page

pytestmark = pytest.mark.long


@pytest.fixture
def start(login, cypher):
    """Starts `memgraph serve`, and gives its process and its address."""
    with ExitStack() as stack:

        def start(*options):
            command = [sys.executable, "-c", "from memgraph.cli import main; main()", "serve"]
            process = subprocess.Popen(
                [*command, "--port", "0", "--uri", login.uri, *options],
                env=os.environ | {"NEO4J_PASSWORD": login.password, "MEMGRAPH_TOKEN": ""},
                stderr=subprocess.PIPE,
                text=True,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            port = re.search(r"http://127.0.0.1:(\d+)/docs", process.stderr.readline())[1]
            return process, f"http://127.0.0.1:{port}"

        yield start


def test_a_game_can_repeat_its_requests_after_the_service_is_killed(start, store):
    process, url = start()
    token = service_token(store)
    with Client(url) as stranger:
        assert stranger.get("/agents").status_code == 401
    with Client(url, token) as http:
        http.tell("/agents", agent="ada")
        http.tell("/records", batch="b", records=[DINNER, DINNER | {"day": 30}])
        http.tell("/nights", day=30)
        wait_until(lambda: http.ask("/nights")[0]["slept_through"])
    process.kill()
    process, url = start()
    with Client(url, token) as http:
        http.tell("/agents", agent="ada")
        assert not http.tell("/records", batch="b", records=[DINNER, DINNER | {"day": 30}])["added"]
        assert [one["state"] for one in http.sleep(30)] == ["done"]
        assert [(one["actions"], one["slept_through"]) for one in http.ask("/agents")] == [(2, 30)]
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate()[1]


def test_a_rumour_spreads_and_changes_in_the_example_town(start, store, tmp_path):
    port, plot = start()[1].rpartition(":")[2], tmp_path / "rumour.png"
    command = [sys.executable, ROOT / "examples" / "town.py", "--people", "20", "--days", "4"]
    command += ["--port", port, "--plot", plot]
    own = {"env": os.environ | {"MEMGRAPH_TOKEN": service_token(store)}, "text": True}
    printed = subprocess.check_output(command, **own).splitlines()
    first, *_, last = ([int(n) for n in re.findall(r"\d+", line)[1:]] for line in printed)
    assert first == [10, 0, 0, 0, 0]
    whole, partial, both, brown, _ = last
    assert whole + partial + both + brown > 10
    assert min(whole, both + brown) > 0
    assert plot.read_bytes().startswith(b"\x89PNG")
    again = subprocess.run(command, capture_output=True, **own)
    assert (again.returncode, "empty --store" in again.stderr) == (1, True)
    for mistake in (["--people", "0"], ["--plot", tmp_path / "missing" / "rumour.png"]):
        refused = subprocess.run(command + mistake, capture_output=True, **own)
        assert (refused.returncode, f"error: {mistake[0]}" in refused.stderr) == (2, True)


def test_going_without_a_token_is_a_flag(start):
    with Client(start("--no-token")[1]) as http:
        assert http.ask("/agents") == []


def test_the_openapi_page_works_offline_and_takes_the_token(start, page, store):
    _, url = start()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{url}/docs")
    page.get_by_role("button", name="Authorize").first.click()
    expect(page.locator(".auth-container")).to_contain_text("memgraph token")
    page.get_by_label("auth-bearer-value").fill(service_token(store))
    page.get_by_label("Apply credentials").click()
    page.get_by_role("button", name="Close", exact=True).click()
    for name in ("agents-create_agent", "living-record"):
        route = page.locator(f"#operations-{name}")
        route.locator(".opblock-summary-control").click()
        route.get_by_role("button", name="Execute").click()
        answer = route.locator(".live-responses-table tbody .response-col_status")
        expect(answer).to_have_text("200", timeout=60_000)
    assert [episode.goal for episode in store.memory("docs_example").recall()] == ["dinner"]
    assert [one for one in asked if not one.startswith((url, "data:"))] == page.errors == []


def test_the_manuals_requests_get_the_answers_that_it_shows(start, login, tmp_path):
    _, url = start()
    requests = [block for block in blocks("service.md", "sh") if "post /" in block]
    script = "".join(requests).replace("127.0.0.1:8765", url)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    reach = {"NEO4J_URI": login.uri, "NEO4J_PASSWORD": login.password, "PATH": path}
    environment = os.environ | reach | {"MEMGRAPH_STORE": "", "MEMGRAPH_TOKEN": ""}
    done = subprocess.run(
        ["sh", "-ec", script],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.count('{"error":') == 1
    for line in "".join(blocks("service.md", "json")).splitlines():
        assert line in done.stdout


def test_the_bot_lives_two_days_and_knows_what_it_shot(server, login, store, tmp_path):
    if not find_spec("vizdoom"):
        pytest.skip("ViZDoom is not installed")
    if login != server.credentials():
        pytest.skip("the example uses a store folder")
    done = subprocess.run(
        [sys.executable, ROOT / "examples" / "doom_bot.py", "--days", "2"],
        env=os.environ | {"MEMGRAPH_STORE": str(server.folder)},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    marine = store.memory("marine")
    assert marine.status().slept_through == 2
    assert {episode.goal for episode in marine.recall()} >= {"survive", "stock_up"}
    assert "Did you shoot at a Demon? Yes." in done.stdout
    assert list(tmp_path.iterdir()) == []
