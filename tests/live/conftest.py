import socket
import time
from contextlib import ExitStack, contextmanager
from threading import Thread

import httpx
import pytest
import uvicorn

from memgraph.live import service_token
from memgraph.live.service import application
from memgraph.live.tokens import token_for


class Client(httpx.Client):
    def __init__(self, url, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        super().__init__(base_url=url, headers=headers, timeout=120, trust_env=False)

    def ask(self, path, **query):
        return _answer(self.get(path, params=query))

    def tell(self, path, **body):
        return _answer(self.post(path, json=body))

    def sleep(self, day, **who):
        self.tell("/nights", day=day, **who)
        return self.morning()

    def morning(self):
        wait_until(lambda: all(one["state"] != "sleeping" for one in self.ask("/nights")))
        return self.ask("/nights")


def _answer(response):
    assert response.is_success, response.text
    return response.json()


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def served(app, token=None):
    server = uvicorn.Server(uvicorn.Config(app, ws="none", log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with Client(url, token) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def serving(store, monkeypatch):
    """Starts a service on a free port, and gives a client of it that has the token."""
    monkeypatch.delenv("MEMGRAPH_TOKEN", raising=False)

    def start(naming=None, no_token=False, **more):
        needed = None if no_token else token_for(store, None)
        app = application(store, needed, naming, **more)
        return stack.enter_context(served(app, needed and service_token(store)))

    with ExitStack() as stack:
        yield start


@pytest.fixture
def http(serving):
    return serving()
