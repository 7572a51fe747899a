"""A task, and the folder layout that docs/tasks.md describes."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from langtax.corpus.cases import CaseSource, Exam, Fixture, InputShape
from langtax.corpus.languages import Language, Words
from langtax.corpus.programs import Files, is_litter, read_program
from langtax.errors import UserError, suggestion
from langtax.grades import Verdict
from langtax.userfiles import read_text, read_toml, validate


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    title: Words
    summary: str = ""
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    tags: list[str] = []
    input: InputShape = "lines"
    time_limit_ms: Annotated[int, Meta(ge=100, le=600_000)] = 5000
    token_budget: Annotated[int, Meta(ge=1)] = 4000
    package: bool = False
    suites: list[str] = []
    probe: bool = False


class WrongProgram(Struct, frozen=True):
    name: str
    verdict: Verdict
    files: Files


class Task(Settings, frozen=True, kw_only=True):
    slug: str
    suite: str
    statement: str
    source: CaseSource | Exam  # a corpus in the original's layout comes with fixed cases
    folder: Path | None  # holds the notes and the programs
    borrowed: bool = False  # whether that folder is another task's

    def exam(self, seed: str | None = None) -> Exam:
        if isinstance(self.source, Exam):
            if seed is not None:
                raise UserError(f"--seed needs a generator, and {self.slug} has fixed cases")
            return self.source
        drawn = self.source.draw(seed)
        fixture = None if drawn.port is None else Fixture(drawn.port, self.source.text)
        return Exam.of(drawn.cases, self.time_limit_ms, fixture, self.package, seed is not None)

    def notes(self) -> str:
        path = self.folder and self.folder / "notes.md"
        return read_text(path) if path and path.exists() else ""

    def references(self) -> dict[str, Files]:
        return self._programs("solutions")

    def reference(self, language: Language) -> Files | None:
        return _pick(self.references(), language)

    def starters(self) -> dict[str, Files]:
        return self._programs("starter")

    def starter(self, language: Language) -> Files | None:
        return _pick(self.starters(), language)

    def is_asked_in(self, language: Language) -> bool:
        return not self.starters() or self.starter(language) is not None

    def wrong_programs(self) -> list[WrongProgram]:
        """A borrowed task has none: they are made for the cases of the task that owns them."""
        programs = []
        failures = [each.value for each in Verdict if each.scored and each is not Verdict.PASS]
        for folder in [] if self.borrowed else self._entries("wrong"):
            if folder.name not in failures or not folder.is_dir():
                hint = suggestion(folder.name, failures)
                raise UserError(f"{folder}: wrong programs go in a verdict's folder; {hint}")
            programs += [
                WrongProgram(path.name, Verdict(folder.name), read_program(path))
                for path in self._entries(f"wrong/{folder.name}")
            ]
        return programs

    def _programs(self, kind: str) -> dict[str, Files]:
        paths = self._entries(kind)
        return {path.name if path.is_dir() else path.stem: read_program(path) for path in paths}

    def _entries(self, name: str) -> list[Path]:
        paths = sorted(self.folder.glob(f"{name}/*")) if self.folder else []
        return [path for path in paths if not is_litter(path.name)]


def _pick(programs: dict[str, Files], language: Language) -> Files | None:
    return programs.get(language.name) or programs.get(language.references)


def load_task(folder: Path) -> Task:
    settings = validate(folder / "task.toml", read_toml(folder / "task.toml"), Settings)
    cases = folder / "cases.py"
    if not (statement := read_text(folder / "prompt.md").strip()):
        raise UserError(f"{folder / 'prompt.md'} is empty; write the task's statement there")
    return Task(
        **structs.asdict(settings),
        slug=folder.name,
        suite=folder.parent.name,
        statement=statement,
        source=CaseSource(folder.name, str(cases), read_text(cases), settings.input),
        folder=folder,
    )
