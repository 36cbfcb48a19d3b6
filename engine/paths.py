"""How names are spelt inside traces, paths and keys, so that no name can pass for syntax.

a trace                  dinner > eat_at_restaurant @place=Luigi's > eat @food=lobster
a path                   breakfast > make_tea > WALK#3 @object=sink
a label, part of a path  WALK#3    or    WALK#3 @object=sink
a schema node's key      eat    or    eat.food=lobster
a counted set's key      dinner & eat.food=lobster
"""

import re
from urllib.parse import unquote

_RESERVED = re.compile(r"[%>@=#&]")

STEP_SEPARATOR = " > "
SLOT_SEPARATOR = " @"
SET_SEPARATOR = " & "


def escape(name: str) -> str:
    """Percent-encode the few characters that are syntax, and nothing else."""
    return _RESERVED.sub(lambda found: f"%{ord(found[0]):02X}", name)


def unescape(text: str) -> str:
    return unquote(text) if "%" in text else text


def agent_key(name: str) -> str:
    """What every `memgraph_id` of an agent starts with, up to the first slash."""
    return escape(name).replace("/", "%2F")


def step_label(name: str, ordinal: int) -> str:
    """A node among its siblings."""
    return escape(name) + (f"#{ordinal}" if ordinal > 1 else "")


def without_ordinal(label: str) -> str:
    return label.partition("#")[0]


def read_step_label(label: str) -> tuple[str, int]:
    name, _, ordinal = label.partition("#")
    return unescape(name), int(ordinal or 1)


def slot_label(slot: str, obj: str) -> str:
    """What a filled slot adds to its node's path."""
    return f"{SLOT_SEPARATOR}{escape(slot)}={escape(obj)}"


def read_slot_label(path: str) -> tuple[str, str]:
    """The slot and the object at the end of a path."""
    slot, _, obj = path.rpartition(SLOT_SEPARATOR)[2].partition("=")
    return unescape(slot), unescape(obj)


def slot_content(node: str, slot: str, obj: str) -> str:
    """The key of the schema node for an object in a slot, such as `eat.food=lobster`."""
    return f"{escape(node)}.{escape(slot).replace('.', '%2E')}={escape(obj)}"
