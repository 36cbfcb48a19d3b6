"""The town of examples/town.py, beside smaller ones."""

from collections.abc import Iterator
from statistics import mean
from time import perf_counter

import psutil

from bench.rig import Row, ms, new_rig, seconds, served, slower, spread
from examples.town import Service, Town, plot

DAYS, DAYS_TIMED = 14, 7
"""The last ones are timed, when the server is warm and the rumour is about."""


def measure(people: int, picture: str | None) -> Iterator[Row]:
    """By default the smallest town fits among the agents that a process caches."""
    (fewest, _), (few, small) = _live(people // 20, None), _live(people // 10, None)
    many, large = _live(people, picture)
    work = f"A game day for each of {people:,} people"
    yield slower(work, many, f"of {people // 10:,}", few)
    yield slower(work, many, f"of {people // 20:,}", fewest)
    yield from (Row(name, large[name], small[name]) for name in large)


def _live(people: int, picture: str | None) -> tuple[float, dict[str, str]]:
    """The seconds of one person's day and night, and all figures as text."""
    with new_rig() as rig:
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
        disk = rig.megabytes().total()
    if picture:
        plot(versions, people, picture)
    day, night = mean(days[-DAYS_TIMED:]), mean(nights[-DAYS_TIMED:])
    figures = {"A game day": ms(day + night), "Of that, the night": ms(night)}
    figures |= {f"`{route}`": spread(times) for route, times in service.seconds.items()}
    figures |= {f"Memory of {name}": f"{size:,.0f} MB" for name, size in resident.items()}
    figures["Disk, without the transaction logs"] = f"{disk:,.0f} MB"
    return (day + night) / people, figures


def _megabytes(folder: object) -> dict[str, float]:
    """Resident, for the two processes that have the store's folder on their command lines."""
    found = psutil.process_iter(["cmdline", "memory_info"])
    return {
        "the service" if "serve" in command else "Neo4j": one.info["memory_info"].rss / 1e6
        for one in found
        if str(folder) in " ".join(command := one.info["cmdline"] or [])
    }
