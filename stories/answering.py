"""Puts a short answer into words. It says only what the answer's recollection has."""

from collections.abc import Sequence
from dataclasses import replace

from memgraph.engine import Answer, HeardClaim
from memgraph.engine.constants import KNOW, ME, SUPPOSED, TOLD
from memgraph.engine.recall import Cue
from memgraph.stories import times, words
from memgraph.stories.complements import listed
from memgraph.stories.events import Detail, event_from
from memgraph.stories.hedging import SURE
from memgraph.stories.nouns import indefinite_article
from memgraph.stories.speaker import Speaker

_MOST_NAMED = 4
_MOSTLY = 0.5
_PEOPLE = ("people", "person", "subject", "target")
_ACTIONS = ("action", "next", "previous")


def answer_in_words(
    speaker: Speaker, answer: Answer, want: str, cue: Cue, *, is_choice: bool
) -> str:
    if answer.status == "rejected":
        speaker.say("answer_rejected" if answer.confidence >= SURE else "answer_rejected_unsure")
    elif answer.value is None:
        is_of_hearsay = want in ("teller", "hearsay")
        unheard = "teller_forgotten" if answer.claims else "nothing_heard"
        speaker.say(unheard if is_of_hearsay else f"answer_{answer.status}")
    elif want == "hearsay":
        sentences = dict.fromkeys(_passed_on(speaker, claim) for claim in answer.claims)
        for sentence in list(sentences)[: _MOST_NAMED - 1]:
            speaker.state(sentence)
    else:
        phrase = _Phrases(speaker, answer, cue, is_choice).of(want)
        _hedged(speaker, answer, phrase, want)
    return speaker.story().text


def _hedged(speaker: Speaker, answer: Answer, phrase: str, want: str) -> None:
    if answer.status == "guessed":
        speaker.say("answer_guessed", answer=phrase)
    elif answer.status == "usual":
        usual = "answer_usual" if answer.confidence > _MOSTLY else "answer_varies"
        speaker.say("answer" if want in _ACTIONS else usual, answer=phrase)
    elif answer.source == TOLD and want != "teller":
        speaker.say("answer_told", answer=phrase, teller=speaker.nouns.subject(answer.teller))
    elif answer.judgement == KNOW and answer.recollection is None:
        speaker.say("answer_familiar", answer=phrase)
    else:
        is_sure = answer.confidence >= SURE and answer.source != SUPPOSED
        speaker.say(
            "answer" if is_sure or answer.confidence > 0.9 else "answer_unsure", answer=phrase
        )


def _passed_on(speaker: Speaker, claim: HeardClaim) -> str:
    detail = Detail(
        subject=claim.subject,
        action=claim.action,
        target=claim.target,
        slots=claim.slots,
        feeling=None,
        source=TOLD,
        path="",
    )
    clause = _clause(speaker, detail)
    clause += f" {speaker.nouns.place(claim.location)}" if claim.location else ""
    if claim.teller:
        clause = speaker.fill("heard", teller=speaker.nouns.subject(claim.teller), clause=clause)
    else:
        clause = speaker.fill("heard_somewhere", clause=clause)
    return speaker.fill("answer" if claim.believed else "disbelieved", answer=clause)


def _clause(speaker: Speaker, detail: Detail, *, is_past: bool = True) -> str:
    predicate = speaker.predicates.of(detail, is_past=is_past).text
    subject = speaker.nouns.subject(detail.subject)
    is_plain = is_past or subject in ("I", "you", "they")
    return f"{subject} {predicate}" if is_plain else f"{subject} will {predicate}"


class _Phrases:
    def __init__(self, speaker: Speaker, answer: Answer, cue: Cue, is_choice: bool) -> None:
        self._speaker, self._nouns, self._answer = speaker, speaker.nouns, answer
        self._cue, self._is_choice = cue, is_choice
        self._event = event_from(answer.recollection) if answer.recollection else None
        self._value = answer.value or ""

    def of(self, want: str) -> str:
        if want in _ACTIONS:
            return self._actions()
        if want == "time":
            return self._time()
        if want in ("location", "place"):
            return self._place()
        if want == "people" and not self._is_choice:
            return _listed([self._noun(name) for name in self._answer.values])
        if want == "teller" or (want, self._value) == ("subject", ME):
            return f"{self._nouns.subject(self._value)} did"
        if want == "words":
            return f'"{self._value}"'
        if want in words.PREPOSITIONS:
            return f"{want} {self._nouns.thing(self._value)}"
        detail = self._detail()
        is_second_thing = want == "target" and detail is not None and "object" in detail.slots
        return self._noun(self._value, is_thing=is_second_thing or want not in _PEOPLE)

    def _noun(self, name: str, *, is_thing: bool = False) -> str:
        """A thing that the asker has not named is "a red cloak", and not "the red cloak"."""
        said = (self._nouns.thing if is_thing else self._nouns.object)(name, owner="the")
        article, _, noun = said.partition(" ")
        if article != "the" or self._is_choice or name.lower().startswith("the "):
            return said
        return noun if words.is_plural(noun.split()[-1]) else f"{indefinite_article(noun)} {noun}"

    def _place(self) -> str:
        detail = self._detail()
        slots = detail.slots.items() if detail else ()
        slot = next(
            (s for s, name in slots if name == self._value and s in words.PREPOSITIONS), None
        )
        place = (
            f"{slot} {self._nouns.thing(self._value)}" if slot else self._nouns.place(self._value)
        )
        is_about_me = not (self._cue.objects or self._is_choice)
        people = self._event.narrative.people if self._event and is_about_me else ()
        return f"{place}, with {_listed(list(map(self._noun, people)))}" if people else place

    def _time(self) -> str:
        answer, agent = self._answer, self._speaker.agent
        time = answer.recollection.time if answer.recollection else None
        if answer.day is None:
            return times.part_of_day(time.part) if time else self._value
        first, last = self._cue.span
        when = times.at(agent, answer.day, time, with_day=first != last)
        location = self._event.narrative.location if self._event else None
        if location in (None, self._cue.location):
            return when
        return f"{when}, {self._nouns.place(str(location))}"

    def _actions(self) -> str:
        answer = self._answer
        detail = self._detail() or Detail(
            subject=ME, action=self._value, target=None, slots={}, feeling=None, source="", path=""
        )
        if self._event and self._event.was_only_tried(detail):
            detail = replace(detail, action=self._event.action_of(detail), wording=None)
        if answer.status != "usual":
            return _clause(self._speaker, detail)
        is_goal = detail.path == (self._event.narrative.details[0].path if self._event else "")
        later = answer.values[1:_MOST_NAMED] if is_goal or detail.subject == ME else ()
        text = _clause(self._speaker, detail, is_past=False)
        verb = text.split()[1]
        for name in later:
            step = Detail(
                subject=ME, action=name, target=None, slots={}, feeling=None, source="", path=""
            )
            predicate = self._speaker.predicates.of(step, is_past=False).text
            own_verb, _, rest = predicate.partition(" ")
            text += (
                f", and then {rest if own_verb == verb and rest.startswith('to ') else predicate}"
            )
            verb = own_verb
        return text

    def _detail(self) -> Detail | None:
        details = self._event.narrative.details if self._event else ()
        return next((one for one in details if one.path == self._answer.path), None)


def _listed(names: Sequence[str]) -> str:
    return listed(
        names if len(names) <= _MOST_NAMED else [*names[: _MOST_NAMED - 1], "some others"]
    )
