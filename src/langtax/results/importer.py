"""Bring other people's results into the store."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from langtax.corpus.languages import Languages
from langtax.errors import UserError
from langtax.grades import Grade, Verdict
from langtax.results import dataset, original
from langtax.results.records import Attempt, LanguageSheet, Marked, Outcome, TaskSheet
from langtax.results.sheets import language_sheet
from langtax.results.writer import Writer

_RECORDS_IN_A_TRANSACTION = 200

Record = tuple[Attempt, Outcome] | UserError


class Import:
    def __init__(self, source: Path) -> None:
        """Raises `UserError` where there is nothing to import, before any store is made."""
        self._folders = original.find_records(source) if source.is_dir() else []
        lines = [] if self._folders else dataset.find_lines(source)
        self._exports = {path: dataset.read_manifest(path) for path in lines}
        if not self._folders and not self._exports:
            expected = "MODEL/runs/TASK/LANGUAGE/result.json, or a jsonl export with its manifest"
            raise UserError(f"{source} holds no results; expected {expected}")
        self.added = self.known = self.ungraded = 0
        self.damaged: list[str] = []

    def into(self, store: Writer) -> None:
        self._add(store, self._originals())
        for path, manifest in self._exports.items():
            self._add(store, dataset.read_lines(path, manifest))
            store.plan(manifest.plans)

    def _originals(self) -> Iterator[Record]:
        known = Languages()
        task = cache(lambda slug: TaskSheet(slug, slug, suites=["core"]))
        language = cache(
            lambda name: language_sheet(known[name]) if name in known else LanguageSheet(name, name)
        )
        for found in original.read_records(self._folders):
            if isinstance(found, UserError):
                yield found
            else:
                marks = [Marked(found.error or Grade(Verdict.UNGRADED, "run `langtax regrade`"))]
                yield found, Outcome(marks, task(found.slot.task), language(found.slot.language))

    def _add(self, store: Writer, records: Iterable[Record]) -> None:
        records = iter(records)
        more = True
        while more:
            more = False
            with store.transaction():
                for record in islice(records, _RECORDS_IN_A_TRANSACTION):
                    more = True
                    self._add_one(store, record)

    def _add_one(self, store: Writer, record: Record) -> None:
        if isinstance(record, UserError):
            self.damaged.append(str(record))
        elif store.has(record[0]):
            self.known += 1
        else:
            attempt, outcome = record
            store.record(attempt, attempt.slot, outcome)
            self.added += 1
            self.ungraded += outcome.final.verdict is Verdict.UNGRADED
