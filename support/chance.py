"""Chance without a generator: a draw is a hash of what it is for."""

from hashlib import blake2b

DRAWS = 2**31 - 1
"""Draws are below this prime, so that Cypher can multiply two without overflow."""


def draw(purpose: str) -> int:
    return int.from_bytes(blake2b(purpose.encode(), digest_size=8).digest()) % DRAWS


def jitter(purpose: str) -> float:
    """Uniform from -1 to 1."""
    return 2 * draw(purpose) / DRAWS - 1
