"""Rolling back a long life, and the bytes that it takes."""

from collections import Counter
from collections.abc import Iterator

from bench.rig import Rig, Row, new_rig, seconds, slower
from memgraph import transfer


def rollback(rig: Rig, name: str, age: str) -> Iterator[Row]:
    file = rig.folder / "saved.memgraph"
    transfer.export(rig.store, file, [name])
    transfer.checkpoint(rig.store, "saved", name)
    with rig.largest_transaction() as peak:
        back = seconds(transfer.rollback, rig.store, "saved")
    restoring = seconds(transfer.restore, rig.store, file, name="restored")
    transfer.delete(rig.store.memory("restored"))
    transfer.delete_checkpoint(rig.store, "saved")
    yield slower(f"Rolling back {age}", back, "a restore", restoring)
    yield Row("Its largest transaction", f"{peak():,.0f} MB")


def space(rig: Rig, name: str, age: str, whole: Counter[str]) -> Iterator[Row]:
    """Neo4j's files never shrink, so the pruned agent is restored into a new store."""
    memory, file = rig.store.memory(name), rig.folder / "pruned.memgraph"
    status = memory.status()
    held = f"{status.stored_details:,} details stored of {status.lived_details:,} lived"
    yield Row(f"The store of {age}", _shown(whole), held)
    transfer.prune(memory)
    transfer.export(rig.store, file, [name])
    with new_rig() as new:
        transfer.restore(new.store, file)
        pruned = new.megabytes()
    yield Row("Pruned", _shown(pruned), ratio=f"{pruned.total() / whole.total():.2f} of the size")


def _shown(sizes: Counter[str]) -> str:
    parts = ", ".join(f"{kind} {size:,.0f}" for kind, size in sizes.most_common())
    return f"{sizes.total():,.0f} MB ({parts})"
