"""The judge and the results, for other harnesses and training loops. See docs/api.md."""

import os
from collections import deque
from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from langtax.corpus.cases import Exam
from langtax.corpus.catalog import Corpus
from langtax.corpus.languages import Languages
from langtax.corpus.programs import Files, read_program
from langtax.errors import ProgramError, UserError
from langtax.grades import Grade, Verdict
from langtax.judge.grader import Grader, Options
from langtax.judge.local import finished
from langtax.text import to_bytes

if TYPE_CHECKING:
    from langtax.report.summary import Report

__all__ = ["Grade", "Program", "UserError", "Verdict", "grade", "grade_many", "load_results"]

_OPEN_AT_ONCE = 512

Source = str | Path | Mapping[str, str]


class Program(NamedTuple):
    task: str
    language: str
    source: Source  # the text, a file or folder, or a package's files by name


def grade(
    task: str,
    language: str,
    source: Source,
    *,
    stop_early: bool = False,
    seed: str | None = None,
    corpus: str | Path | None = None,
) -> Grade:
    """Grade one program. `stop_early` ends at the first failing case."""
    program = Program(task, language, source)
    return grade_many([program], stop_early=stop_early, seed=seed, corpus=corpus)[0]


def grade_many(
    programs: Iterable[tuple[str, str, Source]],
    *,
    stop_early: bool = False,
    seed: str | None = None,
    corpus: str | Path | None = None,
    jobs: int | None = None,
    cache: bool = True,
    ray: str | None = None,
) -> list[Grade]:
    """Grade (task, language, source) triples side by side. The grades come in the same order."""
    folder = None if corpus is None else Path(corpus).resolve()
    options = Options(jobs=jobs, ray=ray, secrets=(folder,) if folder else ())
    judge = _judge(os.getpid(), Path.cwd(), folder, options)
    grades: list[Grade] = []
    pending: deque[Future[Grade]] = deque()
    for program in programs:
        pending.append(judge.submit(Program(*program), seed, stop_early, cache))
        if len(pending) > _OPEN_AT_ONCE:
            grades.append(pending.popleft().result())
    return grades + [future.result() for future in pending]


def load_results(folder: str | Path = "results", *, grading: int | None = None) -> "Report":
    """The Report of a results folder: `rows` has the attempts, and `boards` the figures."""
    from langtax.report.summary import build_report
    from langtax.results.selection import Selection
    from langtax.results.store import Store

    with Store(Path(folder)) as store:
        return build_report(store, Selection(grading=grading))


class _Judge:
    def __init__(self, corpus: Path | None, options: Options) -> None:
        self._corpus = Corpus(corpus)
        self._languages = Languages()
        self._grader = Grader(options)
        self._exam = lru_cache(128)(self._draw)

    def submit(
        self, program: Program, seed: str | None, stop_early: bool, cache: bool
    ) -> Future[Grade]:
        language, exam = self._languages[program.language], self._exam(program.task, seed)
        files = _files(program.source, language.source)
        if problem := self._grader.prove([language]).get(language.name):
            return finished(Grade(Verdict.UNAVAILABLE, problem))
        try:
            return self._grader.submit(language, files, exam, stop_early, cache)
        except ProgramError as error:  # one bad answer must not end a batch
            return finished(Grade(Verdict.COMPILE_ERROR, str(error)))

    def _draw(self, task: str, seed: str | None) -> Exam:
        return self._corpus[task].exam(seed)


@cache
def _judge(process: int, folder: Path, corpus: Path | None, options: Options) -> _Judge:
    """Kept between calls, since a worker takes longer to start than a program to grade.

    A forked process needs its own, and another current folder may have other definitions.
    """
    return _Judge(corpus, options)


def _files(source: Source, name: str) -> Files:
    if isinstance(source, Path):
        return read_program(source)
    texts = {name: source} if isinstance(source, str) else source
    return {each: to_bytes(text) for each, text in texts.items()}
