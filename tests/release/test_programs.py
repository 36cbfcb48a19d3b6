"""A program that was written against a release keeps working."""

from dataclasses import dataclass

import pytest

from tests.release import pins
from tests.release.command_surface import command_surface, json_surface
from tests.release.http_surface import http_surface
from tests.release.python_surface import describe, python_surface
from tests.release.query_surface import query_surface
from tests.release.surface import breaks


def broken(file, today):
    assert pins.RELEASES
    return [
        f"since {release.name}, {problem}"
        for release in pins.RELEASES
        for problem in breaks(pins.read(release / file), today)
    ]


def test_exported_names_and_signatures_are_kept():
    assert broken("python.yaml", python_surface()) == []


def test_commands_and_options_are_kept():
    assert broken("commands.yaml", command_surface()) == []


def test_the_json_fields_of_commands_are_kept(server, login, cypher):
    if login != server.credentials():
        pytest.skip("some of the commands need a store folder")
    assert broken("json.yaml", json_surface(server.folder)) == []


def test_routes_and_their_fields_are_kept(login, cypher):
    assert broken("http.yaml", http_surface(login)) == []


def test_named_queries_keep_their_parameters_and_columns(driver):
    assert broken("queries.yaml", query_surface(driver)) == []


def changes(released, today):
    return breaks(describe({"m": {"f": released}}), describe({"m": {"f": today}}))


@pytest.mark.parametrize(
    ("today", "problem"),
    [
        (lambda day, goal=None, near=None, *, limit=1, seed=0: 0, None),
        (lambda day=1, goal=None, limit=1: 0, None),
        (lambda day, goal=None: 0, "limit is gone"),
        (lambda day, aim=None, *, limit=1: 0, "goal is gone"),
        (lambda day, near=None, goal=None, *, limit=1: 0, "goal no longer has position 1"),
        (lambda day, /, goal=None, *, limit=1: 0, "day no longer has keyword"),
        (lambda day, goal=None, *, limit=2: 0, "limit no longer has default 1"),
        (lambda day, goal=None, *, limit=1, seed: 0, "seed is now required"),
    ],
)
def test_a_function_may_only_gain_what_is_optional(today, problem):
    found = changes(lambda day, goal=None, *, limit=1: 0, today)
    assert found == ([f"m.f(): {problem}"] if problem else [])


def test_a_class_may_gain_a_last_field_and_may_not_lose_a_method():
    @dataclass
    class Released:
        day: int

        def walk(self): ...

    @dataclass
    class Longer(Released):
        hour: int = 0

    @dataclass
    class Poorer:
        day: int

    assert changes(Released, Longer) == []
    assert changes(Released, Poorer) == ["m.f: walk is gone", "m.f.walk() is gone"]
