"""What one question does to the evidence of all details."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, field

from memgraph.engine.recall.candidates import Candidate, Copy
from memgraph.engine.recall.cues import Cue
from memgraph.engine.recall.stored import StoredEpisode


@dataclass(frozen=True, slots=True)
class Cueing:
    cue: Cue = field(default_factory=Cue)
    trial: int = 0
    bonus: float = 0
    contexts: Container[int] = ()
    """Those under which the schema can supply a detail that the question names."""
    pool: "Pool | None" = None

    def names(self, candidate: Candidate, *, is_object: bool) -> bool:
        cue, name = self.cue, candidate.name
        if is_object:
            return name in cue.objects or name in cue.among
        is_root = len(candidate.address.labels) == 1
        if is_root and (name == cue.goal or cue.id is not None):
            return True
        return (
            name == cue.action
            or name in cue.among
            or candidate.address.child_context in self.contexts
        )

    def allows(self, slot: str, obj: str) -> bool:
        """A choice leaves out the other objects of its slot, however strong they are."""
        return not self.cue.among or slot != self.cue.want or obj in self.cue.among


class Pool:
    """The latest episodes that match a question with no day. Their traces add up, path by path."""

    SIZE = 12

    def __init__(self, episodes: Sequence[StoredEpisode]) -> None:
        """The latest comes first."""
        self.audits = {episode.audit for episode in episodes}
        self.copies: dict[str, list[Copy]] = defaultdict(list)
        for episode in reversed(episodes):
            for detail in episode.root.walk():
                self.copies[detail.address.path].append(Copy(episode, detail))
