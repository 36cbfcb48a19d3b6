"""The town of examples/town.py, beside smaller ones."""

from collections.abc import Iterator
from statistics import mean
from time import perf_counter

import psutil

from bench.rig import Rig, Row, ms, new_rig, seconds, served, slower, spread
from examples.town import Service, Town, plot

DAYS, DAYS_TIMED = 14, 7
"""The last ones are timed, when the server is warm and the rumour is about."""


def measure(people: int, picture: str | None) -> Iterator[Row]:
    """By default the smallest town fits among the agents that a process caches. A small town is
    over before Java has compiled all of Neo4j, so one that is not counted goes first."""
    with new_rig() as rig:
        _, (fewest, _), (few, small) = (_live(rig, people // n) for n in (10, 20, 10))
        small |= _disk(rig)
    with new_rig() as rig:
        many, large = _live(rig, people, picture)
        large |= _disk(rig)
    work = f"A game day for each of {people:,} people"
    yield slower(work, many, f"of {people // 10:,}", few)
    yield slower(work, many, f"of {people // 20:,}", fewest)
    yield from (Row(name, large[name], small[name]) for name in large)


def _live(rig: Rig, people: int, picture: str | None = None) -> tuple[float, dict[str, str]]:
    """The seconds of one person's day and night, and all figures as text."""
    rig.clear()
    with served(rig.folder) as (port, token):
        service, versions, days, nights = Service(port, token), [], [], []
        town = Town(service, people)
        while town.day < DAYS:
            if town.day == DAYS - DAYS_TIMED:
                service.seconds.clear()
            start = perf_counter()
            versions.append(town.live_a_day())
            days.append(perf_counter() - start)
            nights.append(seconds(town.sleep))
        resident = _megabytes(rig.folder)
    if picture:
        plot(versions, people, picture)
    day, night = mean(days[-DAYS_TIMED:]), mean(nights[-DAYS_TIMED:])
    figures = {"A game day": ms(day + night), "Of that, the night": ms(night)}
    figures |= {f"`{route}`": spread(times) for route, times in service.seconds.items()}
    figures |= {f"Memory of {name} at the end": f"{mb:,.0f} MB" for name, mb in resident.items()}
    return (day + night) / people, figures


def _disk(rig: Rig) -> dict[str, str]:
    return {"Disk, without the transaction logs": f"{rig.megabytes().total():,.0f} MB"}


def _megabytes(folder: object) -> dict[str, float]:
    """Resident, for the two processes that have the store's folder on their command lines."""
    found = psutil.process_iter(["cmdline", "memory_info"])
    return {
        "the service" if "serve" in command else "Neo4j": one.info["memory_info"].rss / 1e6
        for one in found
        if str(folder) in " ".join(command := one.info["cmdline"] or [])
    }
