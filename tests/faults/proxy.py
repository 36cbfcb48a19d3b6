"""A proxy on loopback, so that a fault can strike at a chosen point of the talk with Neo4j."""

import socket
from contextlib import suppress
from threading import Event, Thread

END = b"\x00\x00"
"""How every Bolt message ends."""
COMMIT = b"\x00\x02\xb0\x12" + END


class Proxy:
    """Calls `on_request(data)` before it passes on what a client has sent.

    That can answer "cut", to break the connection there, or "lose reply", to break it only once
    the server is answering. "lose bookmark" waits longer, for the reply that reports a commit.
    """

    def __init__(self, port, on_request):
        self._port, self._on_request = port, on_request
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.uri = f"bolt://127.0.0.1:{self._listener.getsockname()[1]}"
        Thread(target=self._serve, daemon=True).start()

    def close(self):
        _hang_up(self._listener)
        self._listener.close()

    def _serve(self):
        with suppress(OSError):
            while True:
                Thread(target=self._relay, args=self._listener.accept()[:1], daemon=True).start()

    def _relay(self, client):
        with (
            client,
            suppress(OSError),
            socket.create_connection(("127.0.0.1", self._port)) as server,
        ):
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            lose_reply, lose_bookmark = Event(), Event()
            replies = Thread(target=_pass_replies, args=(server, client, lose_reply, lose_bookmark))
            replies.start()
            with suppress(OSError):
                while (data := client.recv(1 << 16)) and (
                    verdict := self._on_request(data)
                ) != "cut":
                    if verdict == "lose reply":
                        lose_reply.set()
                    if verdict == "lose bookmark":
                        lose_bookmark.set()
                    server.sendall(data)
            _hang_up(client, server)
            replies.join()


def _pass_replies(server, client, lose_reply, lose_bookmark):
    with suppress(OSError):
        while (data := server.recv(1 << 16)) and not lose_reply.is_set():
            if lose_bookmark.is_set() and b"bookmark" in data:
                break
            client.sendall(data)
    _hang_up(client, server)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
