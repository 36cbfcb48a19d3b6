"""A memory as tools of the Model Context Protocol. They show the agent's view, and never the truth.

The tools' docstrings are what a language model reads.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, wraps
from importlib.metadata import version
from inspect import signature
from typing import Annotated, Any

from pydantic import Field, SkipValidation

from memgraph import stories
from memgraph.engine import MemgraphError, Memory, Parameters, Record, Store
from memgraph.engine.access import find_memory, read_state
from memgraph.engine.recall import CueFields
from memgraph.live.days import MAX_DAYS_AHEAD, Days, date_or_day
from memgraph.support.extras import needs_extra
from memgraph.support.hints import without_hints
from memgraph.support.values import shown

with needs_extra("mcp"):
    from mcp.server import MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.types import ToolAnnotations

__all__ = ["serve_mcp"]

_INSTRUCTIONS = """This is a character's memory, and it is as fallible as a person's. Call `observe`
with each thing that the character perceives, `reminisce` before it speaks or decides, and `sleep`
at the end of each of its days."""


@dataclass(frozen=True)
class Today:
    day: int
    note: str = ""


@dataclass(frozen=True)
class Memories:
    """`stories.Reminiscences` again, since the SDK gives no schema for a class with slots."""

    text: str
    memories: list[stories.Reminiscence]


@dataclass(frozen=True)
class Answer:
    text: str
    value: str | None
    confidence: float
    status: str
    judgement: str | None


class _Server(MCPServer[Any]):
    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        """The SDK would drop an argument that it does not know, such as a misspelt `secret`."""
        for tool in await self.list_tools():
            known = tool.input_schema["properties"]
            if tool.name == name and (strays := arguments.keys() - known):
                raise ToolError(f"{name} takes {', '.join(known)}, and no {shown(min(strays))}")
        return await super().call_tool(name, arguments, context)


def serve_mcp(store: Store, agent: str | None, parameters: Parameters | None = None) -> None:
    """Answer on standard input and output until the client goes.

    The tools are bound to `agent`, which is created if it is new. With None, each call names any
    agent of the store, and `observe` creates a new one.
    """
    mcp_server(store, agent, parameters).run("stdio")


def mcp_server(store: Store, agent: str | None, parameters: Parameters | None) -> MCPServer[Any]:
    tools = _Tools(store, parameters)
    if agent is not None:
        agent = store.create(agent, parameters).name
    server = _Server(
        "memgraph",
        instructions=_INSTRUCTIONS,
        version=version("memgraph-episodic"),
        log_level="WARNING",
    )
    for name in ("observe", "reminisce", "ask", "tell", "relations", "sleep"):
        hints = ToolAnnotations(read_only_hint=name in ("ask", "tell", "relations"))
        server.add_tool(_as_tool(getattr(tools, name), agent), annotations=hints)
    return server


def _as_tool(method: Callable[..., Any], agent: str | None) -> Callable[..., Any]:
    """A bound tool has no parameter `agent`. Our errors are shown to the model."""
    call = method if agent is None else partial(method, agent)

    @wraps(method)
    def tool(**arguments: Any) -> Any:
        try:
            return call(**arguments)
        except MemgraphError as error:
            raise ToolError(str(error)) from error

    tool.__signature__ = signature(call)  # type: ignore[attr-defined]
    return tool


class _Tools:
    def __init__(self, store: Store, parameters: Parameters | None) -> None:
        self._store, self._parameters = store, parameters
        self._clocks: dict[tuple[str, int], str | None] = {}
        """The time of each agent's latest observation of a day, for those that give none."""

    def observe(
        self,
        agent: str,
        text: Annotated[
            str, Field(description="In full sentences, with names. It is kept as it is.")
        ],
        speaker: Annotated[str | None, Field(description="Who said it, if it was said.")] = None,
        location: str | None = None,
        salience: Annotated[
            float | None, Field(description="0 is mundane, 1 unforgettable.")
        ] = None,
        time: Annotated[
            str | None, Field(description="Today's, like 08:30, or else like 2024-03-04T08:30.")
        ] = None,
        action: Annotated[str | None, Field(description="A verb for it, like `steal`.")] = None,
        subject: Annotated[str | None, Field(description="Who did it, if not the speaker.")] = None,
        target: Annotated[str | None, Field(description="To whom; `me` is the character.")] = None,
        feeling: Annotated[str | None, Field(description="Like `anger` or `gratitude`.")] = None,
        towards: Annotated[str | None, Field(description="Whom the feeling is for.")] = None,
        secret: Annotated[
            SkipValidation[bool | None], Field(description="`ask` and `tell` then withhold it.")
        ] = None,
        attention: Annotated[
            SkipValidation[float | None],
            Field(description="A factor on how well it is remembered, from 0.01 to 100."),
        ] = None,
    ) -> Today:
        """Remember something that the character has just seen, heard or done. Only `text` is
        needed. With an `action`, `ask` can find it too, and a `feeling` changes `relations`."""
        known = find_memory(self._store, agent)
        today = _today(known) if known else 1
        time = time.strip() if time else self._clocks.get((agent, today))
        is_dated = time is not None and "-" in time[:5]
        record = Record.of(
            [action] if action else [],
            text=text,
            speaker=speaker,
            time=f"0{time}" if time and time[1:2] == ":" else time,
            day=None if is_dated else today,
            agent=agent,
            salience=salience,
            location=location,
            subject=subject or ((speaker or "me") if action else None),
            target=target,
            feeling=feeling,
            towards=towards,
            secret=secret,
            attention=attention,
        )
        memory = known or self._store.create(agent, self._parameters)
        days = Days(self._store, [(agent, date_or_day(record))])
        days.refuse_if_far()
        self._store.record([record])
        self._clocks[agent, today] = time
        note = "That is a later day. Call `sleep` until it has come, and it can be recalled."
        return Today(_today(memory), note if days.waiting() else "")

    def reminisce(
        self,
        agent: str,
        key: Annotated[str, Field(description="A question, a name or some words.")],
        limit: Annotated[int, Field(ge=1, le=100)] = 10,
        budget: Annotated[int | None, Field(description="The most characters to give.")] = None,
        aloud: Annotated[bool, Field(description="It says them, which strengthens them.")] = False,
        secrets: Annotated[bool, Field(description="Also what it keeps to itself.")] = False,
    ) -> Memories:
        """What comes to the character's mind about something. A memory of the kind `verbatim` is
        word for word. A `gist` is only an impression, so never quote it."""
        memory = self._store.memory(agent)
        found = stories.search(
            memory, key, limit=limit, budget=budget, aloud=aloud, secrets=secrets
        )
        return Memories(found.text, list(found.memories))

    def ask(
        self,
        agent: str,
        want: Annotated[
            str,
            Field(description="subject, target, location, people, action, time, or a slot's name."),
        ],
        action: str | None = None,
        person: str | None = None,
        location: str | None = None,
        day: int | None = None,
        among: Annotated[list[str] | None, Field(description="Forces a choice.")] = None,
        or_none: Annotated[bool, Field(description='Allows "none of them" in a choice.')] = False,
    ) -> Answer:
        """A short answer about an action, such as who did it. For free text, use `reminisce`."""
        memory = self._store.memory(agent)
        cue: CueFields = {"action": action, "person": person, "location": location, "day": day}
        reply = stories.ask(memory, want, among=among, or_none=or_none, **cue)
        return Answer(reply.text, reply.value, reply.confidence, reply.status, reply.judgement)

    def tell(self, agent: str, key: str | None = None, day: int | None = None) -> str:
        """A story in the first person: about a key, about a day, or of what last happened."""
        return stories.tell(self._store.memory(agent), key, day=day).text

    def relations(self, agent: str, person: str | None = None) -> list[stories.Relation]:
        """Whom the character likes and respects, from -10 to 10, and why."""
        return stories.relations(self._store.memory(agent), person)

    def sleep(
        self, agent: str, nights: Annotated[int, Field(ge=1, le=MAX_DAYS_AHEAD)] = 1
    ) -> Today:
        """End the character's day. Its routine becomes gist, and its older memories fade."""
        memory = self._store.memory(agent)
        with without_hints():
            memory.consolidate(_today(memory) + nights - 1)
        return Today(_today(memory))


def _today(memory: Memory) -> int:
    return read_state(memory, lambda agent: agent.present)
