"""Disturbs an import or a catch-up, runs both again, and compares with an undisturbed agent."""

import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Timer

from memgraph.analysis import check
from memgraph.engine import Parameters
from memgraph.loaders import import_logs, write_log
from memgraph.loaders.parameter_file import as_toml
from memgraph.server import process
from tests.faults.proxy import COMMIT, END, Proxy
from tests.lives import QUICK, random_life, records_of
from tests.snapshot import snapshot

MEMGRAPH = str(Path(sys.executable).with_name("memgraph"))
PARAMETERS = Parameters(**QUICK)
NIGHTS = 9
LOGGED_DAYS = 40
"""More than one batch of the log's pages."""


class Harness:
    def __init__(self, store, cypher, login, server, folder):
        self.store, self.cypher, self.login, self.server = store, cypher, login, server
        self.folder, self.log = folder, folder / "life.jsonl"
        self.records = records_of(random_life(1, LOGGED_DAYS), agent=None)
        write_log(self.records, self.log)
        (folder / "p.toml").write_text(as_toml(PARAMETERS))
        store.create("first")  # Only the first agent's import sets up the store.
        self.lengths = {command: self._rehearse(command) for command in ("import", "consolidate")}
        self.expected = self._outcome("calm")

    def trial(self, fault, dice, name):
        getattr(self, fault)(dice, name)
        self._import(name)
        self.store.memory(name).consolidate(NIGHTS)
        assert self._outcome(name) == self.expected, name
        assert check(self.store.memory(name)) == []

    def kill_client(self, dice, name):
        def strike(client):
            Timer(dice.uniform(0, 0.003), client.kill).start()

        self._disturb(dice, name, strike)

    def ctrl_c(self, dice, name):
        self._disturb(dice, name, lambda client: client.send_signal(signal.SIGINT))

    def cut_connection(self, dice, name):
        self._disturb(dice, name, lambda client: dice.choice(["cut", "lose reply"]))

    def lose_commit_reply(self, dice, name):
        self._disturb(dice, name, lambda client: "lose reply", at="commits")

    def kill_server(self, dice, name):
        java = process.find(self.server.folder / "memgraph-neo4j")
        with ThreadPoolExecutor(1) as pool:
            restarts = []

            def kill_and_restart(delay):
                time.sleep(delay)
                java.kill()
                process.end(java)
                self.server.start()

            def strike(client):
                restarts.append(pool.submit(kill_and_restart, dice.uniform(0, 0.003)))

            self._disturb(dice, name, strike, at=dice.choice(["requests", "commits"]))
            restarts[0].result()

    def race(self, dice, name):
        last = dice.randint(NIGHTS, LOGGED_DAYS - 1)
        early = (replace(record, agent=name) for record in self.records if record.day <= last)
        self.store.import_records(early, parameters=PARAMETERS)
        commands = dice.sample(["consolidate", "consolidate", "import"], 3)
        clients = [self._start(command, name, self.login.uri) for command in commands]
        replies = [json.loads(client.communicate()[0]) for client in clients]
        slept = [night["day"] for reply in replies if isinstance(reply, list) for night in reply]
        assert sorted(slept) == list(range(1, NIGHTS + 1))

    def recall_at_night(self, dice, name):
        whole = self._states_between_nights(f"{name}-twin")
        self._import(name)
        memory, seen = self.store.memory(name), set()
        client = self._start("consolidate", name, self.login.uri)
        while client.poll() is None:
            seen.add(whole.index(memory.recall()))
            time.sleep(dice.uniform(0, 0.02))
        client.communicate()
        assert seen - {0, NIGHTS}, "no recall fell among the nights"

    def _states_between_nights(self, name):
        self._import(name)
        memory = self.store.memory(name)
        states = [memory.recall()]
        for night in range(1, NIGHTS + 1):
            memory.consolidate(night)
            states.append(memory.recall())
        return states

    def _disturb(self, dice, name, strike, at="requests"):
        command = dice.choice(["import", "consolidate"])
        if command == "consolidate":
            self._import(name)
        moment = dice.randint(1, self.lengths[command][at] - (at == "requests"))
        code, errors, sent = self._run(command, name, strike, (at, moment))
        assert sent[at] >= moment, "the fault never struck"
        assert "Traceback" not in errors, errors
        assert code in (0, 1, 130, -signal.SIGKILL, -signal.SIGINT), errors

    def _rehearse(self, command):
        code, errors, sent = self._run(command, "calm", None, None)
        assert code == 0, errors
        return sent

    def _run(self, command, name, strike, when):
        sent = Counter()

        def on_request(data):
            for kind in ["requests"] * data.endswith(END) + ["commits"] * data.endswith(COMMIT):
                sent[kind] += 1
                if (kind, sent[kind]) == when:
                    return strike(client)
            return None

        with closing(Proxy(int(self.login.uri.rpartition(":")[2]), on_request)) as proxy:
            client = self._start(command, name, proxy.uri)
            _, errors = client.communicate(timeout=300)
        return client.returncode, errors, sent

    def _start(self, command, name, uri):
        arguments = [self.log, "--parameters", self.folder / "p.toml"]
        return subprocess.Popen(
            [MEMGRAPH, command, *(arguments if command == "import" else ["--day", str(NIGHTS)]),
             "--agent", name, "--uri", uri, "--json"],
            env=os.environ | {"NEO4J_PASSWORD": self.login.password},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )  # fmt: skip

    def _import(self, name):
        import_logs(self.store, self.log, agent=name, parameters=PARAMETERS)

    def _outcome(self, name):
        memory = self.store.memory(name)
        return replace(memory.status(), agent=""), memory.recall(), snapshot(self.cypher, name)
