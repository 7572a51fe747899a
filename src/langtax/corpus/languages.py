"""Language definitions. docs/languages.md describes every key."""

import re
import shlex
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from langtax import places
from langtax.corpus.programs import Files, list_files
from langtax.errors import UserError, suggestion, unknown
from langtax.userfiles import read_source, read_text, read_toml, validate

FILE_NAME = r"[A-Za-z0-9_][A-Za-z0-9_.+-]{0,99}"
Words = Annotated[str, Meta(min_length=1)]


class Release(Struct, frozen=True, forbid_unknown_fields=True):
    """A compiler that is one executable file."""

    program: str
    variable: str
    url: str = ""
    assets: dict[str, str] = {}
    sha256: dict[str, str] = {}
    checksums: str = "CHECKSUMS.txt"


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    """How to get a language's toolchain."""

    version: Words
    require: str = ""
    conda: list[str] = []
    programs: list[str] = []
    home: str = ""
    mounts: list[str] = []
    release: Release | None = None
    prepare: str = ""


class Package(Struct, frozen=True, forbid_unknown_fields=True):
    files: list[str]
    prompt: str
    build: str = ""
    diagnose: str = ""


class Pages(Struct, frozen=True, forbid_unknown_fields=True):
    files: list[str] = []
    command: str = ""


class Manual(Struct, frozen=True, forbid_unknown_fields=True):
    short: Pages = Pages()
    full: Pages = Pages()


class Definition(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    title: Words
    source: Annotated[str, Meta(pattern=f"^{FILE_NAME}$")]
    run: Words
    toolchain: Recipe
    extends: str = ""
    fences: list[str] = []
    input: Literal["stdin", "arguments"] = "stdin"
    build: str = ""
    check: str = ""
    diagnose: str = ""
    keep: tuple[str, ...] = ("*",)
    env: dict[str, str] = {}
    host_programs: bool = True
    libraries: list[str] = []
    package: Package | None = None
    manual: Manual = Manual()
    headline: str = ""
    labels: dict[str, str] = {}
    sample: str = ""
    references: str = ""
    lexer: str = ""
    default: int = 0
    baseline: bool = False


class Language(Definition, frozen=True, kw_only=True):
    """A definition with the files of its folder, so that it can travel to another machine."""

    name: str
    prompt: str
    files: Files

    @property
    def extension(self) -> str:
        return PurePosixPath(self.source).suffix

    @property
    def tags(self) -> list[str]:
        """The fence tags that mark this language; the prompt asks for the first."""
        return [*self.fences, self.name, self.title.lower(), self.extension.lstrip(".")]

    def allows(self, name: str) -> bool:
        """Whether a package may hold a file of this name."""
        parts = name.split("/")
        if self.package is None or not all(re.fullmatch(FILE_NAME, part) for part in parts):
            return False
        path = PurePosixPath("/", name)
        return any(path.match(f"/{pattern}") for pattern in self.package.files)


# A variant does not take its parent's place among the defaults and the baselines.
_NOT_INHERITED = ("default", "baseline")


class Languages:
    """The shipped definitions, and those under languages/ in the current folder."""

    def __init__(self) -> None:
        self._folders = {
            path.parent.name: path.parent
            for root in (places.DATA, Path.cwd())
            for path in sorted(root.glob("languages/*/language.toml"))
        }
        self._loaded: dict[str, Language] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._folders

    def __getitem__(self, name: str) -> Language:
        if name not in self._folders:
            raise unknown("language", name, self._folders)
        if name not in self._loaded:
            self._loaded[name] = self._load(name)
        return self._loaded[name]

    def is_shipped(self, name: str) -> bool:
        return (places.DATA / "languages" / name).is_dir()

    def all(self) -> list[Language]:
        languages = [self[name] for name in self._folders]
        return sorted(languages, key=lambda each: (not each.default, each.default, each.name))

    def select(self, names: Iterable[str]) -> list[Language]:
        chosen = [self[name] for name in dict.fromkeys(names)]
        return chosen or [language for language in self.all() if language.default]

    def for_files(self, files: Files) -> Language:
        """The language that the extensions point to; a default one where several share them."""
        extensions = {PurePosixPath(name).suffix for name in files}
        for language in self.all():
            if language.extension in extensions:
                return language
        raise UserError(f"cannot tell the language of {', '.join(files)}; name it with -l")

    def _load(self, name: str) -> Language:
        data: dict[str, Any] = {}
        files: Files = {}
        prompt = ""
        for folder, table in reversed(self._lineage(name)):
            data = _merge({key: data[key] for key in data if key not in _NOT_INHERITED}, table)
            for file in list_files(folder):
                if file == "prompt.md":
                    prompt = read_text(folder / file).strip()
                elif file != "language.toml":
                    files[file] = read_source(folder / file)
        path = self._folders[name] / "language.toml"
        definition = validate(path, data, Definition)
        _check(path, definition, files)
        return Language(**structs.asdict(definition), name=name, prompt=prompt, files=files)

    def _lineage(self, name: str) -> list[tuple[Path, dict[str, Any]]]:
        lineage: dict[Path, dict[str, Any]] = {}
        while name:
            folder = self._folders[name]
            path = folder / "language.toml"
            if folder in lineage:
                raise UserError(f"{path}: extends leads back to this file; name another language")
            lineage[folder] = read_toml(path)
            name = str(lineage[folder].get("extends", ""))
            if name and name not in self._folders:
                hint = suggestion(name, self._folders)
                raise UserError(f"{path}: extends names no language: {name!r}; {hint}")
        return list(lineage.items())


def _merge(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merge(base[key], value) if both_tables and value else value
    return merged


def _check(path: Path, definition: Definition, files: Files) -> None:
    patterns = {f"labels.{label}": pattern for label, pattern in definition.labels.items()}
    patterns |= {"headline": definition.headline, "toolchain.require": definition.toolchain.require}
    for key, pattern in patterns.items():
        try:
            re.compile(pattern)
        except re.error as error:
            raise UserError(f"{path}: {key} is not a regular expression: {error}") from error
    try:
        shlex.split(definition.run)
    except ValueError as error:
        raise UserError(f"{path}: run is not a command line: {error}") from error
    for name in definition.manual.short.files + definition.manual.full.files:
        if name not in files:
            raise UserError(f"{path}: the manual names {name!r}; put that file in {path.parent}")
