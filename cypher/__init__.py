"""Every query of the product, one a file."""

import re
from functools import cache
from importlib import resources


@cache
def text(name: str) -> str:
    """The text of a query, named as in `night/forget`."""
    return resources.files(__name__).joinpath(f"{name}.cypher").read_text(encoding="utf-8")


def defaults(query: str) -> dict[str, str]:
    """A named query's parameters, from its lines like `// $day = null: ...`, as JSON text."""
    return dict(re.findall(r"^// \$(\w+) = (\S+):", query, re.MULTILINE))


def names(folder: str) -> list[str]:
    """The queries of a folder, without the folder's name."""
    files = resources.files(__name__).joinpath(folder).iterdir()
    return sorted(
        file.name.removesuffix(".cypher") for file in files if file.name.endswith(".cypher")
    )
