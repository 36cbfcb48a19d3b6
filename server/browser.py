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
    """One page for Browser's side bar, where it stays. It lists the queries, and each unfolds."""
    others = [name for name in cypher.names("queries") if name not in _PICTURES]
    return f"""<article class="guide"><carousel class="deck container-fluid"><slide>
<h3>memgraph's saved queries</h3><div style="padding: 0 20px">
<p>Unfold a query. Click its first box, put in your agent's name and whatever else you like, and run
that. Then click its second box, and run it.</p>
<details><summary>Which agents are there?</summary>{_box(cypher.text("memory/agents"))}</details>
<h4>Pictures</h4>{"".join(map(_entry, _PICTURES))}
<h4>Tables</h4>{"".join(map(_entry, others))}
</div></slide></carousel></article>"""


def _entry(name: str) -> str:
    """`:param` takes the values from a query. That keeps whole numbers whole, and finds the key."""
    text = cypher.text(f"queries/{name}")
    defaults = cypher.defaults(text)
    values = [f"{value} AS {key}" for key, value in defaults.items()]
    keys, source = list(defaults), f"RETURN {', '.join(values)}"
    if "$agent" in text:
        lookup = cypher.text("memory/key_of_agent").partition("\n")[2].strip()
        lookup = lookup.replace("$name", "'demo'")
        keys, source = ["agent", *keys], ", ".join([lookup, *values])
    setting = _box(f":param [{{{', '.join(keys)}}}] => {{\n{source}\n}}")
    purpose = escape(text.partition("\n")[0].removeprefix("// ").replace("`", ""))
    needs = "<p>Run <code>memgraph recollect</code> first.</p>" * cypher.reads_snapshot(text)
    summary = f'<summary style="padding: 5px 0"><b>{name}</b>: {purpose}</summary>'
    return f"<details>{summary}{needs}{setting}{_box(text)}</details>"


def _box(code: str) -> str:
    return f'<figure><pre class="pre-scrollable code runnable">{escape(code)}</pre></figure>'
