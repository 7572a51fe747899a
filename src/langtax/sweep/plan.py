"""What a run asks for, and which of it the store still lacks."""

from collections.abc import Iterator, Sequence
from itertools import product

from msgspec import Struct

from langtax.corpus.cases import Exam
from langtax.corpus.catalog import Corpus
from langtax.corpus.languages import Language
from langtax.corpus.tasks import Task
from langtax.hashing import digest
from langtax.judge.grader import Grader
from langtax.models.spec import ModelSpec
from langtax.replies import Message
from langtax.results.records import LanguageSheet, Row, Slot, TaskSheet
from langtax.results.sheets import language_sheet, task_sheet
from langtax.sweep import prompts
from langtax.sweep.marking import graded_sheet
from langtax.text import to_bytes
from langtax.toolchains.toolchain import manual


class Request(Struct, frozen=True):
    models: Sequence[ModelSpec]
    languages: Sequence[Language]
    corpus: Corpus
    tasks: Sequence[Task]
    docs: Sequence[str]
    repairs: Sequence[int]
    samples: int
    seed: str | None


class Cell(Struct, frozen=True):
    """All the samples of one model, condition, task and language."""

    model: ModelSpec
    language: Language
    exam: Exam
    docs: str
    repairs: int
    task_sheet: TaskSheet
    language_sheet: LanguageSheet
    opening: list[Message]  # empty where the language is unavailable
    episode: str

    def slot(self, sample: int) -> Slot:
        where = self.docs, self.repairs, self.task_sheet.slug, self.language.name
        return Slot(self.model.name, self.model.variant, "", *where, sample)

    def is_filled_by(self, row: Row | None) -> bool:
        return (
            row is not None
            and row.verdict.scored
            and (row.episode, row.task.version) == (self.episode, self.task_sheet.version)
            and row.language.digest == self.language_sheet.digest
            and (row.language.sandbox or not self.language_sheet.sandbox)
        )


def cells(request: Request, grader: Grader, unavailable: dict[str, str]) -> list[Cell]:
    """Task by task, so that a run which stops early has whole tasks to compare."""
    usable = [each for each in request.languages if each.name not in unavailable]
    sheets = {each.name: language_sheet(each) for each in request.languages}
    sheets |= {each.name: graded_sheet(grader, sheets[each.name], each) for each in usable}
    manuals = {
        (each.name, docs): manual(each, grader.toolchain(each), docs)
        for each, docs in product(usable, request.docs)
    }
    found = []
    for task in request.tasks:
        exam = task.exam(request.seed)
        about = task_sheet(task, exam, request.corpus, request.seed)
        for language, docs in product(filter(task.is_asked_in, request.languages), request.docs):
            sheet, opening = sheets[language.name], []
            if language.name not in unavailable:
                text = manuals[language.name, docs]
                opening = prompts.opening(task, exam, language, sheet.version, text)
            prompt = digest([to_bytes(message.text) for message in opening])
            found += [
                Cell(model, language, exam, docs, repairs, about, sheet, opening, episode)
                for model in request.models
                for episode in [digest(model.name, model.digest, prompt)]
                for repairs in request.repairs
            ]
    return found


def missing(
    planned: Sequence[Cell], samples: int, stored: dict[Slot, Row]
) -> Iterator[tuple[Cell, int]]:
    for sample, cell in product(range(samples), planned):
        if cell.opening and not cell.is_filled_by(stored.get(cell.slot(sample))):
            yield cell, sample
