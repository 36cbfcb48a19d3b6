"""Every query of the product, one a file."""

from functools import cache
from importlib import resources


@cache
def text(name: str) -> str:
    """The text of a query, named as in `night/forget`."""
    return resources.files(__name__).joinpath(f"{name}.cypher").read_text(encoding="utf-8")
