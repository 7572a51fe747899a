"""Grade stored replies again, with no model call."""

import queue
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future

from msgspec import Struct

from langtax.corpus.catalog import Corpus
from langtax.corpus.languages import Languages
from langtax.errors import UserError, unknown
from langtax.grades import Grade, Verdict
from langtax.judge.grader import Grader
from langtax.judge.local import finished
from langtax.results.records import Marked, Outcome, Row
from langtax.results.sheets import task_sheet
from langtax.results.writer import Writer
from langtax.sweep.marking import graded_sheet, mark
from langtax.text import clip, quote

_OPEN_AT_ONCE = 512


class Change(Struct, frozen=True):
    row: Row
    before: str
    grade: Grade

    def describe(self) -> str:
        slot, grade = self.row.slot, self.grade
        which = (
            ""
            if slot.prompts
            else f" (docs {slot.docs}, repairs {slot.repairs}, sample {slot.sample})"
        )
        said = f"{slot.label} {slot.task} {slot.language}{which}: {self.before} -> {grade.verdict}"
        if failure := grade.smallest or grade.failure:
            return f"{said}\n    input {quote(clip(failure.input, 200))}: {failure.reason}"
        return f"{said}\n    {grade.headline}".rstrip()


def parse_substitutes(pairs: Sequence[str], rows: Sequence[Row]) -> dict[str, str]:
    stored, known = {row.slot.language for row in rows}, Languages()
    chosen = {}
    for pair in pairs:
        old, equals, new = pair.partition("=")
        if not equals:
            raise UserError(f"--as takes OLD=NEW, such as ts=ts-bun, not {pair!r}")
        if old not in stored and old not in known:
            raise unknown("language", old, stored)
        chosen[old] = known[new].name
    return chosen


class Regrading:
    def __init__(
        self,
        store: Writer,
        grader: Grader,
        rows: Sequence[Row],
        corpus: Corpus,
        seed: str | None,
        substitutes: Mapping[str, str],
    ) -> None:
        self._store = store
        self._grader = grader
        self.skipped: Counter[str] = Counter()
        self.changes: list[Change] = []
        self.verdicts: Counter[Verdict] = Counter()
        known = Languages()
        asked = {row.slot.language: row.language for row in rows}
        names = {name: substitutes.get(name, name) for name in asked}
        self._languages = {name: known[used] for name, used in names.items() if used in known}
        self.unavailable = grader.prove(self._languages.values())
        self._sheets = {
            name: graded_sheet(grader, asked[name], used)
            for name, used in self._languages.items()
            if used.name not in self.unavailable
        }
        slugs = dict.fromkeys(row.slot.task for row in rows if row.slot.task in corpus)
        self._exams = {slug: corpus[slug].exam(seed) for slug in slugs}
        self._tasks = {
            slug: task_sheet(corpus[slug], exam, corpus, seed) for slug, exam in self._exams.items()
        }
        self.borrowed = sum(sheet.borrowed for sheet in self._tasks.values())
        self.rows = list(self._gradable(rows, names))

    def _gradable(self, rows: Sequence[Row], names: Mapping[str, str]) -> Iterator[Row]:
        for row in rows:
            used = names[row.slot.language]
            if row.slot.task not in self._exams:
                self.skipped[f"the corpus has no task {row.slot.task}; see --corpus"] += 1
            elif row.slot.language in self._sheets:
                yield row
            elif used not in self.unavailable:
                self.skipped[f"no language is named {used}; see --as"] += 1
            else:
                self.skipped[f"{used} is unavailable"] += 1
                if row.verdict is Verdict.UNGRADED:  # a real grade is never hidden by this one
                    marks = [Marked(Grade(Verdict.UNAVAILABLE, self.unavailable[used]))]
                    outcome = Outcome(marks, self._tasks[row.slot.task], row.language)
                    self._store.record(row.attempt, row.slot, outcome)

    def run(self, advance: Callable[[], None]) -> None:
        done: queue.SimpleQueue[Row] = queue.SimpleQueue()
        pending: dict[int, list[Future[Marked]]] = {}

        def collect() -> None:
            row = done.get()
            if row.id in pending and all(future.done() for future in pending[row.id]):
                self._record(row, [future.result() for future in pending.pop(row.id)])
                advance()

        # Programs that talk to a server may wait on it, so they start first and the rest fill in.
        for row in sorted(self.rows, key=lambda row: self._exams[row.slot.task].fixture is None):
            pending[row.id] = self._start(row)
            for future in pending[row.id]:
                future.add_done_callback(lambda _, row=row: done.put(row))  # type: ignore[misc]
            while len(pending) >= _OPEN_AT_ONCE:
                collect()
        while pending:
            collect()
        self.changes.sort(key=lambda change: change.row.slot)

    def _start(self, row: Row) -> list[Future[Marked]]:
        attempt = self._store.attempt(row)
        language, exam = self._languages[row.slot.language], self._exams[row.slot.task]
        futures = [mark(self._grader, language, exam, turn.reply) for turn in attempt.turns]
        if attempt.error:
            futures.append(finished(Marked(attempt.error)))
        return futures

    def _record(self, row: Row, marks: list[Marked]) -> None:
        outcome = Outcome(marks, self._tasks[row.slot.task], self._sheets[row.slot.language])
        grade = outcome.final
        self.verdicts[grade.verdict] += 1
        if grade.verdict is Verdict.HARNESS_ERROR and row.verdict.scored:
            self.skipped[f"the judge failed: {grade.headline}"] += 1
            return
        self._store.record(row.attempt, row.slot, outcome)
        if row.verdict.scored and row.verdict is not grade.verdict:
            self.changes.append(Change(row, row.verdict, grade))
        elif (
            not row.verdict.scored
            and grade.verdict.scored
            and row.published_pass == (not grade.passed)
        ):
            before = "published pass" if row.published_pass else "published failure"
            self.changes.append(Change(row, before, grade))
