"""One agent's memory."""

import datetime
import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from typing import Any, Literal, TypeVar, Unpack

from memgraph.engine import intake, log, night, recall
from memgraph.engine.constants import ME, MYSELF
from memgraph.engine.database import Agent, Database, Purpose, no_other_transaction
from memgraph.engine.day import bring_up_to_date
from memgraph.engine.log import Day, Matcher, Moment, Record, SceneFields, TraceElement, day_number
from memgraph.engine.parameters import Parameters
from memgraph.engine.recall import Cue, CueFields, Interview, with_texts
from memgraph.engine.results import (
    Answer,
    Dating,
    Description,
    Night,
    Probability,
    Recognition,
    Recollection,
    Status,
)
from memgraph.engine.schema import probability
from memgraph.engine.status import status
from memgraph.support.errors import ConnectionLostError, InputError, MemgraphError
from memgraph.support.progress import Progress, silent
from memgraph.support.values import composed, folded, shown

T = TypeVar("T")
_ONLY_QUESTIONS = "the memory that `together` gives takes only silent questions, until it returns"
_ONLY_THAT_MEMORY = "within `together`, use only the memory that it gives to your function"
_log = logging.getLogger(__name__)


class Memory:
    """One agent. Get it from `Store.memory` or `Store.create`. Threads can share it."""

    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self.name = name

    def __repr__(self) -> str:
        return f"<Memory of {self.name}>"

    @property
    def parameters(self) -> Parameters:
        """The parameters that the agent was created with, and any changes since."""
        return self._with_lock(lambda agent: agent.parameters, "log")

    def change_parameters(self, /, **values: Any) -> Parameters:
        """Change parameters that act only at recall, such as `decay`, and log that. Gives all."""
        return self._with_lock(lambda agent: intake.change_parameters(agent, values))

    def describe(
        self,
        features: log.Features | None = None,
        *,
        alike: log.Alike | None = None,
        near: Matcher | None = None,
        names: Sequence[str] = (),
        clear: bool = False,
    ) -> None:
        """Say which names are like each other, so that the agent can mix them up.

        Give their `features`, as in `{"Dana": {"hair": "red", "build": "slim"}}`, or say outright
        what is `alike`, as in `{"red": {"orange": 0.7}}`, or let the matcher `near` compare some
        `names`, or else those of the log. The agent keeps this. It takes the place of the earlier
        features of those names and the earlier likeness of those pairs, or with `clear` of all.
        Empty features or pairs take a name's earlier ones away.
        """
        given = ({} if features is None else features, {} if alike is None else alike)
        intake.describe(self._database, [self.name], *given, near=near, names=names, clear=clear)

    def descriptions(self) -> list[Description]:
        """All that `describe` has given the agent, by name."""
        return self._with_lock(log.described, "log")

    def record(
        self,
        trace: Sequence[TraceElement] = (),
        *,
        time: Moment | None = None,
        day: float | None = None,
        slots: Mapping[str, str] | None = None,
        episode: str | int | None = None,
        outcome: str | None = None,
        salience: float | None = None,
        extra: Mapping[str, Any] | None = None,
        attention: float | None = None,
        secret: bool | None = None,
        text: str | None = None,
        speaker: str | None = None,
        **scene: Unpack[SceneFields],
    ) -> None:
        """Log an atomic action or a `text`, with the native log's fields. It is durable on return.

        An action of the present day can be recalled at once. One of a later day waits until the
        nights before it are slept. A new agent is born on the day of its first action.
        """
        record = Record.of(
            trace,
            time=time,
            day=day,
            slots=slots,
            episode=episode,
            outcome=outcome,
            salience=salience,
            extra=extra,
            attention=attention,
            secret=secret,
            text=text,
            speaker=speaker,
            agent=self.name,
            **scene,
        )
        intake.Write([record]).send(self._database)

    def consolidate(
        self, day: Day, *, dry_run: bool = False, progress: Progress = silent
    ) -> list[Night]:
        """Sleep every night that is still due through night `day`, and wake into the next day."""
        return night.consolidate(
            self._database, [self.name], self._day(day), dry_run=dry_run, progress=progress
        )

    def recall(
        self,
        *,
        limit: int | None = None,
        trial: int = 0,
        near: Matcher | None = None,
        aloud: bool = False,
        order: Literal["time", "retrieval"] = "time",
        **cue: Unpack[CueFields],
    ) -> list[Recollection]:
        """The latest episodes that match a cue, with their gaps filled from the schema.

        The latest day comes first, and each day in its order of time. In the `order` "retrieval",
        what comes to mind most readily is first, and each detail has its `rank` in the output.
        `trial` seeds the noise. With a matcher as `near`, near misses match too, and the weightiest
        come first. Recall changes nothing, unless it is `aloud`. Then all that is recalled is
        logged as said.
        """
        if order not in ("time", "retrieval"):
            raise InputError(f'the order is "time" or "retrieval", not {shown(order)}')
        asked, speech = self._cue(cue), intake.Speech()

        def answer(agent: Agent) -> list[Recollection]:
            found = with_texts.Recalled(agent, asked, limit, trial, near, by_time=order == "time")
            if aloud:
                speech.log(agent, found.as_said())
            return found.recollections

        return self._read_current(answer, speech if aloud else None)

    def recognise(
        self, *, trial: int = 0, near: Matcher | None = None, **cue: Unpack[CueFields]
    ) -> Recognition:
        """Did this happen?"""
        asked = self._cue(cue)
        return self._read_current(lambda agent: with_texts.recognise(agent, asked, trial, near))

    def date(
        self,
        *,
        limit: int | None = None,
        trial: int = 0,
        near: Matcher | None = None,
        **cue: Unpack[CueFields],
    ) -> list[Dating]:
        """When did it happen? One answer for each episode that `recall` gives."""
        asked = self._cue(cue)
        return self._read_current(lambda agent: with_texts.date(agent, asked, limit, trial, near))

    def ask(
        self,
        want: str,
        *,
        among: Sequence[str] | None = None,
        or_none: bool = False,
        aloud: bool = False,
        trial: int = 0,
        usually: bool = False,
        claim: Mapping[str, str] | None = None,
        asker: str = "you",
        secrets: bool = False,
        near: Matcher | None = None,
        **cue: Unpack[CueFields],
    ) -> Answer:
        """A short answer. `memgraph.stories.ask` gives it with a sentence.

        `want` is a slot's name, or `location`, `people`, `subject`, `target`, `action`, `time`,
        `next`, `previous`, `teller` or `hearsay`. `among` forces a choice, which the agent can
        reject if `or_none` is true. `usually` asks only the schema.
        An answer that is given `aloud` is logged as said. A `claim` is what a
        leading question puts into the slots of its action, and is logged as told by the `asker`.
        Secrets are withheld, unless `secrets` is true.
        """
        asking = Interview(
            want=want,
            among=among,
            or_none=or_none,
            aloud=aloud,
            trial=trial,
            usually=usually,
            claim=claim,
            asker=asker,
            secrets=secrets,
            near=near,
        )
        return self._interview(asking, cue, lambda agent, asked, answer: answer)

    def together(self, questions: Callable[["Memory"], T]) -> T:
        """Call a function that puts silent questions to the memory it is given, in one transaction.

        That is quicker than one each, and nothing is recorded or slept between them. The function
        is called again if the connection breaks.
        """

        def ask_all(agent: Agent) -> T:
            logged = agent.logged
            with closing(_Questioned(agent)) as memory, no_other_transaction(_ONLY_THAT_MEMORY):
                answers = questions(memory)
            if agent.logged != logged:  # Only a failed transaction takes back what was said aloud.
                raise InputError(_ONLY_QUESTIONS)
            return answers

        return self._read_current(ask_all)

    def schema(self, of: str | Sequence[str], given: str | Sequence[str] = ()) -> Probability:
        """P(of | given) over episodes. A name is a goal, an action, or like `eat.food=lobster`."""
        return self._read_current(lambda agent: probability(agent, _listed(of), _listed(given)))

    def status(self) -> Status:
        """The size of the agent's log and memory."""
        try:
            return self._read_current(status)
        except ConnectionLostError:
            raise
        except MemgraphError as error:
            sizes = self._with_lock(status)
            _log.warning("The latest actions of %s are only in its log: %s", self.name, error)
            return sizes

    def _day(self, day: Day, *, or_first: bool = False) -> int:
        """A day's number. With `or_first`, a date before day 1 gives 1 and is no error."""
        if not isinstance(day, datetime.date | str):
            return day
        number, start = self._with_lock(lambda agent: (day_number(agent, day), agent.start), "log")
        if number < 1 and not or_first:
            raise InputError(f'{day} is before day 1 of "{self.name}", which is {start}')
        return max(number, 1)

    def _cue(self, cue: CueFields) -> Cue:
        fields: dict[str, Any] = dict(cue)
        for name in ("day", "since", "until"):
            if fields.get(name) is not None:
                fields[name] = self._day(fields[name], or_first=name == "since")
        for name in ("subject", "target"):
            if fields.get(name) is not None:
                fields[name] = self._as_known(fields[name])
        if strays := fields.keys() - CueFields.__annotations__.keys():
            raise TypeError(f'there is no cue "{min(strays)}"')
        return Cue(**fields)

    def _as_known(self, name: str) -> str:
        """An agent's memory never holds its own name."""
        return ME if folded(str(name)) in (folded(self.name), *MYSELF) else name

    def _interview(
        self,
        interview: Interview,
        cue: CueFields,
        worded: Callable[[Agent, Cue, Answer], T],
    ) -> T:
        """The claim, the answer and its saying are one transaction."""
        asked, speech = interview.cue(self._cue(cue), self._as_known), intake.Speech()

        def answer(agent: Agent) -> T:
            if interview.usually:
                return worded(agent, asked, recall.ask_usual(agent, asked))
            if interview.claim:
                speech.log(agent, recall.claim_records(agent, asked, interview))
                bring_up_to_date(agent)
            found, as_said = with_texts.ask(agent, asked, interview.trial, interview.near)
            reply = worded(agent, asked, found)
            speech.log(agent, as_said() if interview.aloud else [])
            return reply

        return self._read_current(answer, speech, "change" if interview.claim else "read")

    def _with_lock(self, work: Callable[[Agent], T], purpose: Purpose = "change") -> T:
        return self._database.transact(lambda own: work(Agent.lock(own, self.name, purpose)))

    def _read_current(
        self,
        work: Callable[[Agent], T],
        speech: intake.Speech | None = None,
        purpose: Purpose = "read",
    ) -> T:
        """An action can come just as a reader takes its lock. The reader then begins again with
        both locks, since taking the memory's second could deadlock."""

        def read(agent: Agent) -> list[T]:
            if agent.is_behind and not agent.has_memory_lock:
                return []
            bring_up_to_date(agent)
            return [speech.once(work, agent) if speech else work(agent)]

        def transact() -> T:
            return (self._with_lock(read, purpose) or self._with_lock(read, "change"))[0]

        return intake.confirmed(transact) if speech else transact()


class _Questioned(Memory):
    """An agent within the transaction of `Memory.together`."""

    def __init__(self, agent: Agent) -> None:
        self.name = agent.name
        self._agent: Agent | None = agent

    def close(self) -> None:
        self._agent = None

    @property
    def _database(self) -> Database:  # type: ignore[override]
        raise InputError(_ONLY_QUESTIONS)

    def together(self, questions: Callable[[Memory], T]) -> T:
        return questions(self)

    def _with_lock(self, work: Callable[[Agent], T], purpose: Purpose = "change") -> T:
        if self._agent is None or purpose == "change":
            raise InputError(_ONLY_QUESTIONS)
        return work(self._agent)


def _listed(names: str | Sequence[str]) -> Sequence[str]:
    return list(map(composed, [names] if isinstance(names, str) else names))
