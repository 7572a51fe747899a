"""Describe tasks and toolchains for the store."""

import hashlib

from langtax.corpus.cases import Exam
from langtax.corpus.catalog import Corpus
from langtax.corpus.languages import Language
from langtax.corpus.programs import Files
from langtax.corpus.tasks import Task
from langtax.results.records import LanguageSheet, TaskSheet


def holdout_name(seed: str | None) -> str:
    """Too short to confirm a guess at the seed, and long enough to tell a few seeds apart."""
    return "" if seed is None else hashlib.sha256(seed.encode()).hexdigest()[:4]


def as_text(files: Files) -> dict[str, str]:
    return {name: data.decode(errors="backslashreplace") for name, data in files.items()}


def task_sheet(task: Task, exam: Exam, corpus: Corpus, seed: str | None) -> TaskSheet:
    public = sum(case.public for case in exam.cases)
    return TaskSheet(
        slug=task.slug,
        title=task.title,
        summary=task.summary,
        suites=[task.suite, *task.suites],
        difficulty=task.difficulty,
        tags=task.tags,
        version=exam.digest[:12],
        holdout=holdout_name(seed),
        corpus="" if corpus.folder is None else str(corpus.folder),
        borrowed=task.borrowed,
        time_limit_ms=exam.time_limit_ms,
        token_budget=task.token_budget,
        public_cases=public,
        hidden_cases=len(exam.cases) - public,
        wrong_programs=len(task.wrong_programs()),
        notes=task.notes(),
        notes_path=f"corpus/{task.folder.parent.name}/{task.slug}/notes.md" if task.folder else "",
        references={name: as_text(files) for name, files in task.references().items()},
    )


def language_sheet(language: Language) -> LanguageSheet:
    """Without a toolchain, as for an attempt that has not been graded."""
    return LanguageSheet(
        language.name, language.title, language.lexer, language.default, language.baseline
    )
