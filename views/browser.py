"""Links into Neo4j Browser, and queries that are ready to paste there."""

import json
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from memgraph.analysis import queries
from memgraph.engine import Store


def pasteable(
    store: Store, cypher_or_name: str, parameters: Mapping[str, Any] | None, agent: str | None
) -> str:
    """A query with its parameters' values written into it, as literals."""
    text, values = queries.resolve(store, cypher_or_name, parameters, agent)
    code = re.sub(r"(?m)^// \$.*\n", "", text)
    return re.sub(
        r"\$(\w+)",
        lambda found: _literal(values[found[1]]) if found[1] in values else found[0],
        code,
    )


def with_query(browser_url: str, text: str) -> str:
    """Browser cuts a link's query at `&` and `#`, even if encoded. Cypher can escape them."""
    safe = text.replace("&", r"\u0026").replace("#", r"\u0023")
    return f"{browser_url}&cmd=edit&arg={quote(safe, safe='')}"


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
