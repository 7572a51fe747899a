"""The open dataset: one JSON line an attempt, and a manifest. docs/results.md has the fields."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from langtax import limits
from langtax.errors import UserError
from langtax.grades import Grade, Verdict
from langtax.hashing import digest
from langtax.results.records import (
    Attempt,
    Grading,
    LanguageSheet,
    Marked,
    Outcome,
    Slot,
    TaskSheet,
    Turn,
)
from langtax.results.store import encode
from langtax.text import sendable, to_bytes
from langtax.userfiles import read_json, validate

FORMAT = 1
Number = Annotated[int, Meta(ge=0, lt=1 << 31)]


class Manifest(Struct):
    """What many lines share. A line names an entry by its key."""

    format: int
    langtax: str
    attempts: int
    gradings: list[Grading] = []
    tasks: dict[str, TaskSheet] = {}
    toolchains: dict[str, LanguageSheet] = {}
    systems: dict[str, str] = {}
    plans: list[Slot] = []
    exported: str = ""
    kind: Literal["langtax"] = "langtax"


class _Line(Struct):
    model: str
    task: str
    language: str
    sample: Number
    conversation: list[Turn]
    variant: str = ""
    prompts: str = ""
    docs: str = "full"
    repairs: Number = 0
    episode: str = ""
    system: str = ""
    task_sheet: str = ""
    toolchain_sheet: str = ""
    unanswered: str = ""
    error: Grade | None = None
    published_pass: bool | None = None
    marks: list[Marked] = []


class Lines:
    """Makes the lines of an export, and gathers in the manifest what they refer to."""

    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self._keys: dict[object, str] = {}

    def evidence(self, attempt: Attempt, outcome: Outcome) -> dict[str, Any]:
        manifest = self.manifest
        return {
            "episode": attempt.episode,
            "system": self._share(manifest.systems, attempt.system, attempt.system),
            "task_sheet": self._share(manifest.tasks, id(outcome.task), outcome.task),
            "toolchain_sheet": self._share(
                manifest.toolchains, id(outcome.language), outcome.language
            ),
            "conversation": attempt.turns,
            "marks": outcome.marks,
            "unanswered": attempt.unanswered,
            "error": attempt.error,
        }

    def _share(self, table: dict[str, Any], identity: object, value: object) -> str:
        if identity not in self._keys:
            key = self._keys[identity] = digest(encode(value))[:16]
            table[key] = value
        return self._keys[identity]


def dumps(value: object) -> bytes:
    """One line of JSON in UTF-8. A lone surrogate, which only `json` can write, is escaped."""
    try:
        data = msgspec.json.encode(value)
    except UnicodeEncodeError:
        return json.dumps(msgspec.to_builtins(value), separators=(",", ":")).encode()
    for separator in "\x85\u2028\u2029":  # some readers split lines at these
        data = data.replace(separator.encode(), b"\\u%04x" % ord(separator))
    return data


def manifest_beside(path: Path) -> Path:
    return path.with_name(f"{path.stem}.manifest.json")


def find_lines(root: Path) -> list[Path]:
    return [root] if root.is_file() else sorted(root.glob("*.jsonl"))


def read_manifest(path: Path) -> Manifest:
    for place in (manifest_beside(path), path.with_name("manifest.json")):
        if place.exists():
            manifest = read_json(place, Manifest, limits.IMPORT_RECORD)
            if manifest.format > FORMAT:
                raise UserError(f"{place} is from a newer langtax; upgrade langtax")
            limits.require(str(place), manifest.attempts, limits.IMPORT_ATTEMPTS, "attempts")
            return manifest
    fix = "`langtax export --out PATH` writes one"
    raise UserError(f"{path} has no manifest beside it ({manifest_beside(path).name}); {fix}")


def read_lines(path: Path, manifest: Manifest) -> Iterator[tuple[Attempt, Outcome] | UserError]:
    count = 0
    with path.open("rb") as file:
        for number, data in enumerate(
            iter(lambda: file.readline(limits.IMPORT_RECORD + 1), b""), 1
        ):
            where = f"{path}:{number}"
            count += bool(data.strip())
            limits.require(str(path), count, limits.IMPORT_ATTEMPTS, "attempts")
            try:
                if len(data) > limits.IMPORT_RECORD:
                    while data and not data.endswith(b"\n"):
                        data = file.readline(limits.MB)
                    raise UserError(f"{where} is over the limit of {limits.IMPORT_RECORD:,} bytes")
                if data.strip():
                    yield _read_line(where, data, manifest)
            except UserError as error:
                yield error
    if count < manifest.attempts:
        yield UserError(f"{path} has {count:,} of the {manifest.attempts:,} lines in its manifest")


def _read_line(where: str, data: bytes, manifest: Manifest) -> tuple[Attempt, Outcome]:
    try:
        line = validate(where, json.loads(data), _Line)
        system = manifest.systems[line.system]
        task, language = manifest.tasks[line.task_sheet], manifest.toolchains[line.toolchain_sheet]
    except (ValueError, RecursionError) as error:
        raise UserError(f"{where} is not valid JSON: {error}") from error
    except KeyError as error:
        raise UserError(f"{where} names {error}, which the manifest lacks") from error
    if not line.conversation and not line.error:
        raise UserError(f"{where} has neither a reply nor an error")
    for turn in line.conversation:
        limits.require(f"{where}: a reply", len(to_bytes(turn.reply.text)), limits.REPLY)
    names = {name: getattr(line, name) for name in Slot.__struct_fields__}
    slot = msgspec.convert(
        {name: sendable(each) if isinstance(each, str) else each for name, each in names.items()},
        Slot,
    )
    attempt = Attempt(
        slot,
        sendable(line.episode),
        system,
        line.conversation,
        line.unanswered,
        line.error,
        line.published_pass,
    )
    return attempt, Outcome(line.marks or [Marked(Grade(Verdict.UNGRADED))], task, language)
