"""The witnesses and the host as agents: they live, sleep, are asked, and talk among themselves."""

from contextlib import ExitStack
from typing import Any

from memgraph import stories
from memgraph.court.case import FACE, PLAYER, STRANGER
from memgraph.court.origins import Belief, Origins, Telling
from memgraph.court.plot import Plot, where_seen
from memgraph.engine import Memory, Parameters, Record, Store
from memgraph.engine.constants import LATE_EVENING
from memgraph.engine.parameters import preset
from memgraph.stories.templates import default_templates
from memgraph.support.chance import draw
from memgraph.support.hints import without_hints
from memgraph.support.progress import Progress
from memgraph.transfer.temporary import temporary_agent


class Village:
    """`day` counts from the crime. A topic is a detail, the face, or for an alibi a suspect."""

    def __init__(self, store: Store, plot: Plot) -> None:
        self._store, self._plot, self._case = store, plot, plot.case
        self._agents = ExitStack()
        self._memories: dict[str, Memory] = {}
        self.day = 0
        self._origins = Origins(plot.case)
        self.printed: dict[str, str] | None = None
        """What the newspaper has said of each topic, once it has come out."""

    def close(self) -> None:
        self._agents.close()

    def live_until_the_inquiry(self, progress: Progress) -> None:
        plot, names = self._plot, [*self._case.witnesses, self._case.host.name]
        # The game explains an error by gossip, a question or the usual, so no occasions are mixed.
        human = preset("human").model_dump(exclude_unset=True) | {"mixing": 0}
        for done, name in enumerate(names):
            progress(name, done, len(names))
            parameters = Parameters(**human | {"seed": draw(f"{plot.seed}/{name}")})
            agent = temporary_agent(self._store, "witness", parameters)
            self._memories[name] = self._agents.enter_context(agent)
            self._live(name, range(1, plot.crime_day + 2))
            self._sleep(name)
        self.day = 1

    def end_day(self) -> None:
        """The evening's talk, the night, and the routines of the next day."""
        gossip, newspaper = self._case.gossip, self._case.newspaper
        if gossip.day and self.day >= gossip.day:
            self._gossip()
            self._talk()
        for name in self._memories:
            self._live(name, range(self._today + 1, self._today + 2))
            self._sleep(name)
        self.day += 1
        if newspaper.day and self.day == max(2, newspaper.day):
            self._print_the_newspaper()

    def interview(self, name: str, topic: str, suggestion: str | None) -> stories.Reply:
        """The witness lives the question and its own answer."""
        self.would_say(name, topic)  # What they hold already is not the question's doing.
        question = self._question(topic)
        if suggestion:
            question["claim"] = {question["want"]: suggestion}
            self._origins.note_telling(Telling(self.day, PLAYER, name, topic, suggestion))
        words = self._templates(topic)
        reply = stories.ask(
            self._memories[name], **question, asker=PLAYER, aloud=True, templates=words
        )
        if reply.status == "guessed":
            self._origins.note_forced_guess(name, topic, reply.value)
        return reply

    def would_say(self, name: str, topic: str) -> Belief:
        """Finding it out changes nothing."""
        answer = self._memories[name].ask(**self._question(topic))
        return self._origins.note_answer(name, topic, answer)

    @property
    def _today(self) -> int:
        return self._plot.crime_day + self.day

    def _question(self, topic: str) -> dict[str, Any]:
        case, day = self._case, self._plot.crime_day
        if topic in case.suspects:
            return {"want": "action", "day": day, "location": case.host.place, "subject": topic}
        action, slot = where_seen(case, topic)
        among = list(case.suspects) if topic == FACE else None
        return {"want": slot, "day": day, "location": case.place, "action": action, "among": among}

    def _templates(self, topic: str) -> stories.Templates | None:
        """They make "A red cap, I think." into "It was a red cap, I think." An alibi needs none."""
        if topic in self._case.suspects:
            return None
        detail = self._case.details.get(topic)
        whole = f"{detail.answer.replace('$', '$$') if detail else 'It was'} $answer"
        own = {
            name: tuple(
                one.replace("$answer", whole) for one in default_templates().templates[name]
            )
            for name in ("answer", "answer_unsure", "answer_told")
        }
        return stories.Templates(templates=own)

    def _live(self, name: str, days: range) -> None:
        agent = self._memories[name].name
        lines = (line for day in days for line in self._plot.lines(name, day))
        self._store.record(Record.of(agent=agent, **line) for line in lines)

    def _sleep(self, name: str) -> None:
        with without_hints():
            self._memories[name].consolidate(self._today)

    def _gossip(self) -> None:
        """The gossip saw nothing, but tells some people one thing about whom they blame."""
        chance, gossip = self._plot.chance(f"gossip {self.day}"), self._case.gossip
        topic, value = chance.choice(list(self._plot.looks[self._plot.blamed].items()))
        names = list(self._memories)
        for listener in chance.sample(names, min(gossip.listeners, len(names))):
            self._tell(gossip.name, listener, topic, value)

    def _talk(self) -> None:
        """In each talk, one tells another the first thing about the stranger that comes to mind."""
        chance = self._plot.chance(f"talks {self.day}")
        for _ in range(self._case.talks):
            teller, listener = chance.sample(list(self._memories), 2)
            topics = chance.sample([*self._case.details, FACE], len(self._case.details) + 1)
            for topic in topics:
                if value := self._says(teller, topic):
                    self._tell(teller, listener, topic, value)
                    break

    def _print_the_newspaper(self) -> None:
        """For each detail, its reporter asks around until somebody answers. Everybody reads it."""
        chance, paper = self._plot.chance("newspaper"), self._case.newspaper.name
        self.printed = {}
        for topic in self._case.details:
            for teller in chance.sample(list(self._memories), len(self._memories)):
                if value := self._says(teller, topic):
                    self.printed[topic] = value
                    self._origins.note_telling(Telling(self.day, teller, paper, topic, value))
                    for reader in self._memories:
                        self._tell(paper, reader, topic, value)
                    break

    def _says(self, name: str, topic: str) -> str | None:
        """Nobody passes on a mere guess."""
        value, is_guess = self.would_say(name, topic).said
        if value is None or is_guess:
            return None
        return self._memories[name].ask(**self._question(topic), aloud=True).value

    def _tell(self, teller: str, listener: str, topic: str, value: str) -> None:
        action, slot = where_seen(self._case, topic)
        self._memories[listener].record(
            [action],
            day=self._today + LATE_EVENING,
            slots={slot: value},
            subject=STRANGER,
            location=self._case.place,
            teller=teller,
            about=self._plot.crime_day,
        )
        self._origins.note_telling(Telling(self.day, teller, listener, topic, value))
