"""The exported names, with their signatures, fields and methods.

Modules and annotations are left out. So is the name of a class that is not exported: it is known by
the field or the result that holds it, as in `memgraph.analysis.Biography.terms`.
"""

import dataclasses
import dis
import inspect
import pkgutil
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from inspect import Parameter
from typing import Unpack, get_args, get_origin, get_type_hints

from pydantic import BaseModel

import memgraph
from tests.release.surface import REQUIRED

_MODULES = ["memgraph.live.behaviour_trees", "memgraph.live.service", "memgraph.live.mcp_server"]
_PRIVATE = {"texts"}
"""Packages that export names only to the rest of memgraph."""
_PROTOCOLS = {"__call__", "__enter__", "__exit__", "__getitem__", "__iter__", "__len__"}
_MADE_BY_US = {"memgraph.engine.Memory"}
"""Users get these from a function, so their constructors are private."""


def python_surface():
    packages = [one.name for one in pkgutil.iter_modules(memgraph.__path__) if one.ispkg]
    packages = [name for name in packages if name not in _PRIVATE]
    modules = map(import_module, [f"memgraph.{name}" for name in packages] + _MODULES)
    return describe(
        {m.__name__: {n: getattr(m, n) for n in getattr(m, "__all__", ())} for m in modules}
    )


def describe(modules):
    """The surface of {module's name: {exported name: function or class}}."""
    describer = _Describer([value for names in modules.values() for value in names.values()])
    for module, names in modules.items():
        if names:
            describer.surface[module] = {name: [] for name in names}
        for name, value in names.items():
            if inspect.isclass(value):
                describer.add_class(f"{module}.{name}", value)
            elif callable(value):
                describer.add_function(f"{module}.{name}", value)
                describer.add_result(f"{module}.{name}", value)
    return describer.surface


class _Describer:
    def __init__(self, exported):
        self.surface, self._exported = {}, exported

    def add_function(self, owner, function, *, is_method=False):
        parameters = list(inspect.signature(function).parameters.values())[is_method:]
        self.surface[f"{owner}()"] = _parameters(parameters)

    def add_result(self, owner, function):
        with suppress(NameError):  # A type of a library that is imported late.
            self._add_held(f"{owner}() result", get_type_hints(function).get("return"), ())

    def add_class(self, owner, cls):
        members = self.surface[owner] = {}
        for base in cls.__mro__[1:-1]:
            if base in self._exported or (issubclass(cls, Exception) and not _is_ours(base)):
                members[f"is a {base.__name__}"] = []
        members |= {name: ["attribute"] for name in _attributes(cls)}
        if issubclass(cls, BaseModel):
            self.surface[f"{owner}()"] = _model_fields(cls)
        elif owner not in _MADE_BY_US and inspect.isfunction(cls.__init__):
            self.surface[f"{owner}()"] = _constructor(cls)
        for name, hint in _field_hints(cls).items():
            self._add_held(f"{owner}.{name}", hint, ())
        for name, value in _own_members(cls).items():
            if isinstance(value, staticmethod | classmethod) or inspect.isfunction(value):
                members[name] = ["method"]
                if name == "__call__" or name not in _PROTOCOLS:
                    is_method = inspect.isfunction(value)
                    self.add_function(f"{owner}.{name}", getattr(cls, name), is_method=is_method)

    def _add_held(self, owner, hint, above):
        """The fields of the classes in a type that are ours, and are not exported."""
        for inner in get_args(hint):
            self._add_held(owner, inner, above)
        if not (inspect.isclass(hint) and _is_ours(hint)) or hint in [*self._exported, *above]:
            return
        if fields := _field_hints(hint):
            is_model = issubclass(hint, BaseModel)
            members = _model_fields(hint) if is_model else {name: [] for name in fields}
            self.surface.setdefault(owner, {}).update(members)
            for name, inner in fields.items():
                self._add_held(f"{owner}.{name}", inner, (*above, hint))


def _is_ours(cls):
    return cls.__module__.startswith(("memgraph.", "tests."))


def _own_members(cls):
    """Those that are public, and do not come from another library's class."""
    inherited = dir(BaseModel) if issubclass(cls, BaseModel) else ()
    return {
        name: value
        for base in filter(_is_ours, reversed(cls.__mro__))
        for name, value in vars(base).items()
        if (name in _PROTOCOLS or not name.startswith("_")) and name not in inherited
    }


def _field_hints(cls):
    if issubclass(cls, BaseModel):
        return {name: field.annotation for name, field in cls.model_fields.items()}
    if dataclasses.is_dataclass(cls):
        names = [field.name for field in dataclasses.fields(cls)]
    else:
        names = getattr(cls, "_fields", ())
    return {name: get_type_hints(cls)[name] for name in names if not name.startswith("_")}


def _attributes(cls):
    """Fields, properties and what `__init__` sets. A reader cannot tell one from another."""
    names = list(_field_hints(cls))
    names += [n for n, v in _own_members(cls).items() if isinstance(v, property | cached_property)]
    for base in filter(_is_ours, cls.__mro__):
        if inspect.isfunction(init := vars(base).get("__init__")):
            names += [i.argval for i in dis.get_instructions(init) if i.opname == "STORE_ATTR"]
    return [name for name in names if not name.startswith("_")]


def _constructor(cls):
    fields = dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else ()
    made = {f.name: f.default_factory() for f in fields if callable(f.default_factory)}
    _, *parameters = inspect.signature(cls.__init__).parameters.values()
    return _parameters([p.replace(default=made.get(p.name, p.default)) for p in parameters])


def _parameters(parameters):
    members = {}
    for position, one in enumerate(parameters):
        if one.kind is Parameter.VAR_POSITIONAL:
            members["*"] = [f"position {position}"]
        elif one.kind is Parameter.VAR_KEYWORD and get_origin(one.annotation) is Unpack:
            (keys,) = get_args(one.annotation)
            for key in keys.__annotations__:
                members[key] = ["keyword"] + [REQUIRED] * (key in keys.__required_keys__)
        elif one.kind is Parameter.VAR_KEYWORD:
            members["**"] = []
        else:
            members[one.name] = [
                *[f"position {position}"] * (one.kind is not Parameter.KEYWORD_ONLY),
                *["keyword"] * (one.kind is not Parameter.POSITIONAL_ONLY),
                REQUIRED if one.default is Parameter.empty else _default(one.default),
            ]
    return members


def _model_fields(model):
    return {
        name: [REQUIRED if f.is_required() else _default(f.get_default(call_default_factory=True))]
        for name, f in model.model_fields.items()
    }


def _default(value):
    """The name of one of our functions or classes is private, and an object may gain fields."""
    if inspect.isroutine(value) or inspect.isclass(value):
        is_ours = (value.__module__ or "").startswith("memgraph.")
        return "default a function" if is_ours else f"default {value.__qualname__}"
    return "default an object" if _is_ours(type(value)) else f"default {value!r}"
