"""The judge as the rest of langtax uses it: toolchains, their proof, the cache and a pool."""

import threading
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct

from langtax import places
from langtax.corpus.cases import Case, Exam
from langtax.corpus.catalog import Corpus
from langtax.corpus.languages import Language
from langtax.corpus.programs import Files, check_size
from langtax.errors import ProgramError, UnavailableError
from langtax.grades import Grade, Verdict
from langtax.judge.job import Job, Pool
from langtax.judge.local import LocalPool, finished, settle
from langtax.toolchains.memo import Toolchains
from langtax.toolchains.once import Notify

_SAMPLE_EXAM = Exam.of([Case("sample", True, b"", [], b"hello\n")], 10_000, None, False)


class Options(Struct, frozen=True):
    jobs: int | None = None
    sandbox: bool = True
    use_cache: bool = True
    ray: str | None = None
    secrets: tuple[Path, ...] = ()


class Grader:
    def __init__(self, options: Options, notify: Notify = lambda _: None) -> None:
        self.options = options
        self._notify = notify
        self.toolchain = Toolchains(notify).get
        self._problems: dict[str, str] = {}
        self._running: dict[str, Future[Grade]] = {}
        self._lock = threading.RLock()
        self.local = LocalPool(
            self.toolchain, notify, options.jobs, options.sandbox, options.secrets
        )
        self._pool: Pool = self.local
        if options.ray:
            from langtax.judge.cluster import RayPool

            self._pool = RayPool(options.ray, options.sandbox)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()
        self.local.close()

    def install(self, languages: Iterable[Language]) -> dict[str, str]:
        """Get the toolchains side by side. Returns the problem of each that cannot be had."""

        def problem(language: Language) -> str:
            try:
                self.toolchain(language)
            except UnavailableError as error:
                return str(error)
            return ""

        by_name = {language.name: language for language in languages}
        with ThreadPoolExecutor() as threads:
            problems = zip(by_name, threads.map(problem, by_name.values()), strict=True)
            return {name: text for name, text in problems if text}

    def prove(self, languages: Iterable[Language], afresh: bool = False) -> dict[str, str]:
        """Install, then grade programs that are known to be right. Returns what is unavailable."""
        languages = list(languages)
        new = {each.name: each for each in languages if each.name not in self._problems}
        problems = self.install(new.values())
        tasks = Corpus().probes() if new else []
        exams = [(task, task.exam().public_part()) for task in tasks]
        pending = []
        for language in (each for each in new.values() if each.name not in problems):
            probes = [
                (f"the reference for {task.slug}", files, exam)
                for task, exam in exams
                if (files := task.reference(language))
            ]
            if language.sample:
                sample = {language.source: language.sample.encode()}
                probes.append(("the sample program", sample, _SAMPLE_EXAM))
            if not probes:
                problems[language.name] = (
                    "add `sample`, a program that prints hello, to language.toml"
                )
            for what, files, exam in probes:
                start = partial(self.submit, language, files, exam)
                pending.append((language.name, what, start, start(use_cache=not afresh)))
        for name, what, start, future in pending:
            grade = future.result()
            if not grade.passed and not afresh:  # the toolchain may have been mended since
                grade = start(use_cache=False).result()
            if not grade.passed:
                said = f"{what} gets {grade.verdict}: {grade.headline}"
                problems.setdefault(name, f"{said}; correct its definition or its toolchain")
        self._problems |= {name: problems.get(name, "") for name in new}
        return {each.name: said for each in languages if (said := self._problems[each.name])}

    def submit(
        self,
        language: Language,
        files: Files,
        exam: Exam,
        stop_early: bool = False,
        use_cache: bool | None = None,
    ) -> Future[Grade]:
        """Grade in the background. The same work is done once, however often it is asked for."""
        use_cache = self.options.use_cache if use_cache is None else use_cache
        toolchain = self.toolchain(language).digest
        job = Job(language, toolchain, lay_out(language, files), exam, stop_early, use_cache)
        key = f"{self.options.sandbox}/{job.key}"
        cache = places.content_cache("grades")
        result: Future[Grade] = Future()
        if use_cache and (stored := cache.get(key)) is not None:
            return finished(msgspec.msgpack.decode(stored, type=Grade))

        def remember(done: Future[Grade]) -> None:
            grade = done.result()
            try:
                # A timeout is the one verdict that a faster machine, or a calmer day, can change.
                if grade.verdict.scored and grade.verdict is not Verdict.TIMEOUT:
                    cache.set(key, msgspec.msgpack.encode(grade))
            except Exception as error:
                self._notify(f"Cannot write to the cache: {error}")
            self._running.pop(key, None)

        with self._lock:
            running = self._running.get(key) if use_cache else None
            if running is None:
                running = self._running[key] = self._pool.submit(job)
                running.add_done_callback(remember)
        running.add_done_callback(lambda done: settle(result, done.result()))
        return result


def lay_out(language: Language, files: Files) -> Files:
    """A lone file takes the language's name for it; a package keeps only names that it allows."""
    allowed = {name: data for name, data in files.items() if language.allows(name)}
    if len(files) == 1 and not any("/" in name for name in allowed):
        allowed = {language.source: next(iter(files.values()))}
    elif not allowed and language.source in files:
        allowed = {language.source: files[language.source]}
    if not allowed:
        names = " or ".join(
            [language.source, *(language.package.files if language.package else [])]
        )
        raise ProgramError(f"the folder holds no {language.title} program; expected {names}")
    check_size(allowed)
    return allowed
