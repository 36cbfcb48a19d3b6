"""The games that a server has, each under an id that cannot be guessed."""

import logging
import secrets
from collections import OrderedDict
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Lock

from memgraph.court.case import Case
from memgraph.court.game import Game, Inquiry
from memgraph.engine import InputError, MemgraphError, Store

MAX_GAMES = 40
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class GameState:
    id: str
    case: str
    seed: int
    progress: float
    """From 0 to 1, while the village lives its weeks."""
    error: str | None
    """Why the case could not be prepared."""
    inquiry: Inquiry | None
    """Null until the case is ready."""


class _Session:
    """One game, which does one thing at a time."""

    def __init__(self, game: Game, case: str, seed: int) -> None:
        self.id, self._case, self._seed = secrets.token_urlsafe(16), case, seed
        self._game, self._lock = game, Lock()
        self._progress, self._is_ready, self._is_closed = 0.0, False, False
        self._error: str | None = None

    def prepare(self) -> None:
        def note(name: str, done: int, total: int) -> None:
            self._progress = done / total

        with self._lock:
            try:
                if not self._is_closed:
                    self._game.prepare(note)
                    self._progress, self._is_ready = 1, True
            except Exception as error:
                if not isinstance(error, MemgraphError):
                    _log.exception("A case could not be prepared")
                self._error = str(error)
                self._game.close()

    def state(self, move: Callable[[Game], object] | None = None) -> GameState:
        inquiry = None
        if self._is_ready:
            with self._lock:
                if move:
                    move(self._game)
                inquiry = self._game.inquiry()
        elif move:
            raise InputError(self._error or "the case is not ready yet")
        return GameState(self.id, self._case, self._seed, self._progress, self._error, inquiry)

    def close(self) -> None:
        self._is_closed = True
        with self._lock:
            self._game.close()


class Games:
    """Past `MAX_GAMES`, a new game ends the one that has been left alone for longest."""

    def __init__(self, store: Store, cases: Mapping[str, Case]) -> None:
        self._store, self.cases = store, cases
        self._sessions: OrderedDict[str, _Session] = OrderedDict()
        self._lock, self._preparing = Lock(), ThreadPoolExecutor(2)

    def start(self, case: str, seed: int | None) -> GameState:
        if case not in self.cases:
            raise InputError(f'there is no case "{case:.100}", only {", ".join(self.cases)}')
        seed = secrets.randbelow(100_000) if seed is None else seed
        session = _Session(Game(self._store, self.cases[case], seed), case, seed)
        with self._lock:
            self._sessions[session.id] = session
            if len(self._sessions) > MAX_GAMES:
                self._preparing.submit(self._sessions.popitem(last=False)[1].close)
        self._preparing.submit(session.prepare)
        return session.state()

    def state(self, game: str, move: Callable[[Game], object] | None = None) -> GameState:
        with self._lock:
            if game not in self._sessions:
                raise InputError("this game has ended; start a new one")
            self._sessions.move_to_end(game)
            session = self._sessions[game]
        return session.state(move)

    def end(self, game: str) -> None:
        with self._lock:
            session = self._sessions.pop(game, None)
        if session:
            session.close()

    def close(self) -> None:
        for game in list(self._sessions):
            self.end(game)
        self._preparing.shutdown()
