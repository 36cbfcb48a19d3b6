"""A copy of Browser's jar that also serves our style and our guide of saved queries."""

import hashlib
import shutil
from html import escape
from importlib import resources
from pathlib import Path
from zipfile import ZipFile

from memgraph import cypher

_PICTURES = (
    "chronobag",
    "episode",
    "object",
    "schema-under-goal",
    "ladder",
    "world",
    "recollection",
    "happened",
)


def styled_jar(library: Path, home: Path) -> Path:
    """Browser serves files from its own jar only, so they are added to a copy of it."""
    style = resources.files(__package__).joinpath("memgraph.grass").read_text(encoding="utf-8")
    files = {"browser/memgraph.grass": style, "browser/memgraph.html": _guide()}
    (original,) = library.glob("*neo4j-browser*.jar")
    digest = hashlib.sha256(repr([original.name, files]).encode()).hexdigest()[:16]
    styled = home / f"browser-{digest}.jar"
    if not styled.exists():
        for outdated in home.glob("browser-*.jar"):
            outdated.unlink()
        draft = Path(shutil.copyfile(original, styled.with_suffix(".new")))
        with ZipFile(draft, "a") as jar:
            for name, text in files.items():
                jar.writestr(name, text)
        draft.replace(styled)
    return styled


def _guide() -> str:
    others = [name for name in cypher.names("queries") if name not in _PICTURES]
    slides = "".join(_slide(name) for name in (*_PICTURES, *others))
    return f"""<article class="guide"><carousel class="deck container-fluid"><slide>
<h3>memgraph's saved queries</h3>
<p>Each of the next pages has one. Click its first box and run it, to set its parameters: put in
your agent's name, and whatever else you like. Then click the second box and run it.</p>
<p>This lists the agents:</p>
{_box(cypher.text("memory/agents"))}
</slide>{slides}</carousel></article>"""


def _slide(name: str) -> str:
    text = cypher.text(f"queries/{name}")
    values = {"agent": "'demo'"} | cypher.defaults(text)
    setting = ", ".join(f"{key}: {value}" for key, value in values.items())
    needs = "<p>Run <code>memgraph recollect</code> first.</p>" * cypher.reads_snapshot(text)
    return f"<slide><h3>{name}</h3>{needs}{_box(f':param {{{setting}}}')}{_box(text)}</slide>"


def _box(code: str) -> str:
    return f'<figure><pre class="pre-scrollable code runnable">{escape(code)}</pre></figure>'
