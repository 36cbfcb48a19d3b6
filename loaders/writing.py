"""Writes records as the native JSON Lines log."""

import json
import os
from collections.abc import Iterable
from datetime import datetime, time, timedelta, timezone
from pathlib import Path
from typing import Any

from memgraph.engine import Record
from memgraph.engine.log import DAY_SECONDS, Step
from memgraph.loaders.native import EXTRA, is_field
from memgraph.support.files import written_whole


def write_log(records: Iterable[Record], path: str | os.PathLike[str]) -> int:
    """Write a log, wholly or not at all, and count its lines."""
    count = 0
    with written_whole(Path(path)) as file:
        for record in records:
            file.write(as_line(record).encode() + b"\n")
            count += 1
    return count


def as_line(record: Record) -> str:
    moment = datetime.combine(record.date or datetime.min, time()) + timedelta(seconds=record.clock)
    if record.offset is not None:
        moment = moment.replace(tzinfo=timezone(timedelta(seconds=record.offset)))
    *above, action = record.trace
    fields = {
        "agent": record.agent,
        "day": record.day and record.day + (0 if record.date else int(record.clock // DAY_SECONDS)),
        "time": _time(record, moment),
        "trace": [*map(_element, above), action.name],
        "slots": dict(action.slots) or None,
        "salience": action.salience,
        "attention": record.attention,
        "secret": record.secret or None,
        "episode": record.episode,
        "outcome": record.outcome,
        **(record.scene.fields if record.scene else {}),
    }
    if record.texts:
        first, *turns = record.texts
        fields |= {"text": first.words, "speaker": first.speaker}
        fields["dialogue"] = [[speaker, words] for words, speaker in turns] or None
        fields["trace"] = None if record.is_only_text else fields["trace"]
    if fields.pop("said", False):
        fields["kind"] = "said"
    extra = json.loads(record.extra or "{}")
    apart = {EXTRA * is_field(name) + name: value for name, value in extra.items()}
    return json.dumps(apart | _present(fields), ensure_ascii=False)


def _time(record: Record, moment: datetime) -> str:
    if record.date is None:
        return moment.timetz().isoformat()
    is_bare_date = record.clock_kind is None and not record.clock and record.offset is None
    return (record.date if is_bare_date else moment).isoformat()


def _element(step: Step) -> str | dict[str, Any]:
    fields = _present({"slots": dict(step.slots) or None, "salience": step.salience})
    return {"name": step.name, **fields} if fields else step.name


def _present(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
