"""The unit of grading, and the protocol of whatever carries it out."""

from concurrent.futures import Future
from typing import Protocol

from msgspec import Struct

from langtax.corpus.cases import Exam
from langtax.corpus.languages import Language
from langtax.corpus.programs import Files
from langtax.grades import Grade
from langtax.hashing import digest

# Raise this whenever a change to the judge or the sandbox could change a grade.
JUDGE_VERSION = 2


class Job(Struct, frozen=True):
    """Holds no host path, so that any machine can grade it."""

    language: Language
    toolchain: str  # the digest of the toolchain that must be used
    files: Files
    exam: Exam
    stop_early: bool = False
    use_cache: bool = True

    @property
    def is_package(self) -> bool:
        return list(self.files) != [self.language.source]

    @property
    def build_key(self) -> str:
        return digest(recipe_key(self.language, self.toolchain), self.files)

    @property
    def key(self) -> str:
        return digest(self.build_key, self.exam.digest, self.stop_early)


def recipe_key(language: Language, toolchain: str) -> str:
    """Everything about a language that bears on a grade."""
    commands = language.build, language.diagnose, language.keep, language.run, language.package
    reading = language.source, language.input, language.headline, list(language.labels.items())
    check = [language.check] if language.check else []
    return digest(JUDGE_VERSION, toolchain, commands, reading, language.host_programs, *check)


class Pool(Protocol):
    def submit(self, job: Job) -> Future[Grade]: ...

    def close(self) -> None: ...
