"""All of an agent's nodes, in batches that are small enough for a query and for a transaction."""

from collections.abc import Sequence
from typing import Literal

from memgraph.engine.database.connection import Transaction

Part = Literal["log", "memory"]
"""The log has the wordings, receipts and changes of parameters too. The memory is all that follows
from the log: chronobags, schema, audit, hearsay and relations."""
WHOLE: tuple[Part, ...] = ("log", "memory")
_BATCH_SIZE = 10_000


def batches_of_nodes(
    transaction: Transaction, key: str, parts: Sequence[Part] = WHOLE, since: int = 0
) -> list[list[str]]:
    """The ids of the keyed nodes, the agent's own first. The others belong to these."""
    batches, size = list[list[str]](), _BATCH_SIZE
    ((nodes,),) = transaction.run("transfer/keyed", agent=key, parts=list(parts), since=since)
    for node, own in nodes:
        if size + own > _BATCH_SIZE:
            batches.append([])
            size = 0
        batches[-1].append(node)
        size += own
    return batches


def delete_part(transaction: Transaction, key: str, part: Part, since: int = 0) -> None:
    for ids in batches_of_nodes(transaction, key, [part], since):
        transaction.run("transfer/delete", agent=key, ids=ids, parts=[part])
