"""Reads whole YAML and JSON files, with errors that name the line."""

import json
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from memgraph.engine import InputError
from memgraph.support.errors import located
from memgraph.support.files import chunks, lines, origin
from memgraph.support.validation import Invalid

MAX_FILE_BYTES = 1 << 28
MAX_VALUES = 200_000
Model = TypeVar("Model", bound=BaseModel)
_Key = tuple[str | int, ...]


class Document:
    """Plain data, with the line of each value. Scalars stay text, so `no` and `07:30` are safe."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines: dict[_Key, int] = {(): 1}
        try:
            root = yaml.compose("".join(lines(path)), Loader=yaml.BaseLoader)
            self.data = {} if root is None else self._plain(root, ())
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise located(origin(path, line), error.problem) from None
        except yaml.YAMLError as error:
            raise located(str(path), error) from None
        except RecursionError:
            raise located(str(path), "this is nested too deeply") from None

    def validated(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            raise self.error(*Invalid.first(error)) from None

    def error(self, key: _Key, problem: str) -> InputError:
        known = next(key[:n] for n in range(len(key), -1, -1) if key[:n] in self._lines)
        field = ".".join(part for part in key if isinstance(part, str)) or "the file"
        return located(origin(self._path, self._lines[known]), f"{field}: {problem}")

    def _plain(self, node: yaml.Node, key: _Key) -> Any:
        self._lines.setdefault(key, node.start_mark.line + 1)
        if len(self._lines) > MAX_VALUES:
            raise located(str(self._path), f"a file may have at most {MAX_VALUES:,} values")
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*key, i)) for i, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        mapping = {}
        for name, value in node.value:
            text = name.value if isinstance(name, yaml.ScalarNode) else ""
            self._lines[*key, text] = name.start_mark.line + 1
            if text in mapping:
                raise self.error((*key, text), "this is given twice")
            mapping[text] = self._plain(value, (*key, text))
        return mapping


def read_text(file: Path) -> str:
    """A whole file, whose lines can have any length."""
    data = bytearray()
    for chunk in chunks(file):
        data += chunk
        if len(data) > MAX_FILE_BYTES:
            raise InputError(f"{file} may have at most {MAX_FILE_BYTES:,} bytes")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = origin(file, data.count(b"\n", 0, error.start) + 1)
        raise located(line, "this is not UTF-8 text; save it as UTF-8") from None


def read_json(file: Path) -> Any:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{file} may have at most {MAX_FILE_BYTES:,} bytes")
        return json.loads(file.read_bytes())
    except InputError:
        raise
    except json.JSONDecodeError as error:
        raise located(origin(file, error.lineno), error.msg) from None
    except UnicodeDecodeError:
        raise located(str(file), "this is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file}: a value is too long or too deeply nested") from error
