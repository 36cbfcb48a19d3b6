import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from memgraph.tulving import load_materials
from tests.commands.conftest import cli  # noqa: F401


@pytest.fixture(autouse=True)
def _default_embeddings(monkeypatch):
    monkeypatch.delenv("MEMGRAPH_EMBEDDINGS", raising=False)


@pytest.fixture
def materials():
    return load_materials()


@pytest.fixture
def papers_materials(shared_data):
    return load_materials(*sorted((shared_data / "tulving").glob("tm_words*.csv")))


class ChatServer(ThreadingHTTPServer):
    """Speaks OpenAI's protocol on loopback, and keeps every request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests = []
        self.fails = lambda number: False


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        number = len(self.server.requests)
        text = "Yes." if "yes or no" in request["messages"][-1]["content"] else "None."
        choice = {"index": 0, "message": {"role": "assistant", "content": text}}
        usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        status, body = 200, {"id": str(number), "choices": [choice], "usage": usage}
        if self.server.fails(number):
            status, body = 400, {"error": {"message": "the model is away"}}
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def chat_server(tmp_path, monkeypatch):
    """`llm` knows it as the model "mock"."""
    with ChatServer() as server:
        folder = tmp_path / "llm"
        folder.mkdir()
        address = f"http://127.0.0.1:{server.server_port}/v1"
        model = {"model_id": "mock", "model_name": "mock", "api_base": address}
        (folder / "extra-openai-models.yaml").write_text(json.dumps([model]))
        monkeypatch.setenv("LLM_USER_PATH", str(folder))
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        # The server speaks plain HTTP, and `llm` would load this bundle anew for each call.
        monkeypatch.delenv("SSL_CERT_FILE", raising=False)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()
