"""What a question leaves in the log: the claim that it carries, and the answer that is said."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from memgraph.engine.constants import LATE_EVENING, SOMEONE
from memgraph.engine.database import Agent
from memgraph.engine.log import Matcher, Record, as_about
from memgraph.engine.recall.aloud import as_records, with_slots
from memgraph.engine.recall.asking import Found, matches, on_last_weekday, refuse_if_unlived
from memgraph.engine.recall.cues import Cue
from memgraph.support.errors import InputError
from memgraph.support.values import checked_name


class Interview(NamedTuple):
    """The arguments of `Memory.ask`, but for its cue."""

    want: str
    among: Sequence[str] | None
    aloud: bool
    trial: int
    usually: bool
    claim: Mapping[str, str] | None
    asker: str
    secrets: bool
    near: Matcher | None
    or_none: bool = False

    def cue(self, cue: Cue, as_known: Callable[[str], str]) -> Cue:
        """The cue with what is wanted of it. Raises `InputError` if the two do not go together."""
        among = self.among
        if among is not None and (isinstance(among, str) or not among):
            raise InputError("`among` takes a list of names to choose from")
        if among and self.want in ("time", "hearsay"):
            raise InputError(f'there is no choice for "{self.want}", so leave out `among`')
        if self.or_none and not among:
            raise InputError("`or_none` lets the agent reject a choice, so give `among` too")
        if self.usually and (cue.is_dated or self.aloud or self.claim):
            raise InputError("what is usual has no day, so it takes no day, claim or `aloud`")
        return replace(
            cue,
            want=checked_name(self.want, "what is asked for"),
            among=tuple(dict.fromkeys(as_known(checked_name(n, "a choice")) for n in among or ())),
            or_none=self.or_none,
            is_discreet=not self.secrets,
            is_quiet=True,
        )


def answer_records(agent: Agent, cue: Cue, said: Sequence[Found]) -> list[Record]:
    """Each value on its node, with those of the node's slots that the question named."""
    records = []
    for value, retrieval in (one for one in said if not one.retrieval.is_lie):
        slots = value.way[-1].slots.items()
        spoken = {name: slot.object for name, slot in slots if slot.object in cue.objects}
        spoken |= {value.slot: value.name} if value.slot else {}
        records += as_records(agent, retrieval.stored, [with_slots(value.way, spoken)])
    return records


def claim_records(agent: Agent, cue: Cue, interview: Interview) -> list[Record]:
    """A leading question's claim, as hearsay about the action that the question names.

    If the agent recalls that action, the claim is about that very occasion.
    """
    if (action := cue.action) is None:
        raise InputError("a claim is about an action, so the question must name one")
    refuse_if_unlived(agent, cue)
    cue = on_last_weekday(agent, cue)
    (first, last), claim = cue.span, interview.claim or {}
    roles = {"subject": cue.subject, "target": cue.target, "location": cue.location}
    slots = {name: obj for name, obj in claim.items() if name not in roles}
    roles = {name: claim.get(name, named) for name, named in roles.items()}
    # This checks the claim, too. Without a goal, it is about a scene.
    unrecalled = Record.of(
        list(dict.fromkeys([cue.goal or action, action])),
        day=agent.present + LATE_EVENING,
        agent=agent.name,
        slots=slots,
        teller=interview.asker,
        about=as_about(first, agent.start) if first == last else None,
        subject=roles["subject"] or (None if cue.goal else SOMEONE),
        target=roles["target"],
        location=roles["location"],
    )
    assert unrecalled.scene
    told = unrecalled.scene.as_logged(agent.name)
    claimed = dict(unrecalled.trace[-1].slots) | {
        name: told[name] for name in roles.keys() & claim.keys() & told.keys()
    }
    for found in matches(agent, cue, interview.trial, interview.near):
        for match in found.traces.question.cue.matches(found.recollection.tree):
            own = match.way[-1].slots.items()
            named = {
                name: slot.object
                for name, slot in own
                if slot.object in cue.objects or name == "subject"
            }
            said = with_slots(match.way, named | claimed)
            return as_records(agent, found.stored, [said], unrecalled.scene.teller)
    return [unrecalled]
