"""Read the files that users write, and say exactly what is wrong with them."""

import codecs
import json
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from langtax import limits
from langtax.errors import UserError, suggestion

T = TypeVar("T")

_TYPE_WORDS = {
    "str": "text in quotes",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list in [brackets]",
    "object": "a table",
}


def read_bytes(path: Path, limit: int = limits.USER_FILE) -> bytes:
    try:
        limits.require(str(path), path.stat().st_size, limit)
        with path.open("rb") as file:
            data = file.read(limit + 1)  # a pipe or a device has no size to check
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    limits.require(str(path), len(data), limit)
    return data


def read_source(path: Path, limit: int = limits.USER_FILE) -> bytes:
    """A file without the BOM and CRLFs that an editor may have added."""
    data = read_bytes(path, limit)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise UserError(f"{path} is UTF-16; save it as UTF-8")
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def read_text(path: Path, limit: int = limits.USER_FILE) -> str:
    try:
        return read_source(path, limit).decode()
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 (byte {error.start}); save it as UTF-8") from error


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} is not valid TOML: {error}") from error


def read_json(path: Path, shape: type[T], limit: int = limits.USER_FILE) -> T:
    try:
        return validate(path, json.loads(read_text(path, limit)), shape)
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not valid JSON: {error}") from error


def validate(origin: object, data: object, shape: type[T]) -> T:
    """Turn plain data into `shape`, or name the file, the key and the fix."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise UserError(f"{origin}: {_explain(str(error), shape)}") from error


def _explain(message: str, shape: type) -> str:
    problem, _, place = message.partition(" - at `$")
    key = place.strip("`.").replace("[...]", ".*")
    inside = f" in {key}" if key else ""
    if match := re.fullmatch("Object contains unknown field `(.*)`", problem, re.DOTALL):
        known = _keys(msgspec.inspect.type_info(shape))
        return f"unknown key {match[1]!r}{inside}; {suggestion(match[1], known)}"
    if match := re.fullmatch("Object missing required field `(.*)`", problem):
        return f"the key {match[1]!r} is missing{inside}; add it"
    if match := re.fullmatch("Expected `(.*)`, got `(.*)`", problem):
        wanted = [_TYPE_WORDS.get(kind, kind) for kind in match[1].split(" | ") if kind != "null"]
        found = _TYPE_WORDS.get(match[2], match[2])
        return f"{key or 'the top level'} is {found}; make it {' or '.join(wanted)}"
    if problem == "Expected `str` of length >= 1":
        return f"{key} is empty; fill it in"
    if match := re.fullmatch("Invalid enum value '(.*)'", problem, re.DOTALL):
        field = key.rpartition(".")[2].partition("[")[0]
        known = list(_choices(msgspec.inspect.type_info(shape), field))
        return f"{key} cannot be {match[1]!r}; {suggestion(match[1], known)}"
    return f"{key}: {problem}" if key else problem


def _fields(info: msgspec.inspect.Type) -> Iterator[msgspec.inspect.Field]:
    for field in getattr(info, "fields", ()):
        yield field
        yield from _fields(field.type)
    for inner in _inner_types(info):
        yield from _fields(inner)


def _inner_types(info: msgspec.inspect.Type) -> list[msgspec.inspect.Type]:
    held = [getattr(info, name) for name in ("item_type", "value_type") if hasattr(info, name)]
    return [*held, *getattr(info, "types", ())]


def _keys(info: msgspec.inspect.Type) -> list[str]:
    return [field.encode_name for field in _fields(info)]


def _choices(info: msgspec.inspect.Type, key: str) -> Iterator[str]:
    pending = [field.type for field in _fields(info) if field.encode_name == key]
    while pending:
        kind = pending.pop()
        yield from getattr(kind, "values", ())
        pending += _inner_types(kind)
