"""Which of the stored attempts a command is about."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec import Struct

from langtax.errors import UserError, unknown
from langtax.results.records import LanguageSheet, Row, Slot, TaskSheet
from langtax.results.store import Store
from langtax.text import names_task


class Selection(Struct, frozen=True):
    models: Sequence[str] = ()
    languages: Sequence[str] = ()
    tasks: Sequence[str] = ()
    suite: str | None = None
    grading: int | None = None

    def rows(
        self, store: Store, graded_by: Callable[[LanguageSheet], bool] | None = None
    ) -> list[Row]:
        """Raises `UserError` for a name that the results do not hold, or if nothing is left."""
        rows = store.rows(self.grading, graded_by)
        if self.models or self.languages or self.tasks or self.suite:
            sheets = {row.slot.task: row.task for row in rows}
            _check(
                "model", self.models, {name for row in rows for name in (row.model, row.slot.model)}
            )
            _check("language", self.languages, {row.slot.language for row in rows})
            suites = {"all", *(suite for sheet in sheets.values() for suite in sheet.suites)}
            _check("suite", [self.suite] if self.suite else [], suites)
            for name in self.tasks:
                if not any(names_task(name, slug) for slug in sheets):
                    raise unknown("task", name, sheets)
            rows = [row for row in rows if self.wants(row.slot, sheets)]
        if not rows:
            raise UserError(f"{store.folder} holds no such attempts")
        return rows

    def wants(self, slot: Slot, sheets: Mapping[str, TaskSheet]) -> bool:
        suites = sheets[slot.task].suites if slot.task in sheets else []
        return (
            (not self.models or slot.model in self.models or slot.label in self.models)
            and (not self.languages or slot.language in self.languages)
            and (not self.tasks or any(names_task(name, slot.task) for name in self.tasks))
            and self.suite in (None, "all", *suites)
        )


def _check(kind: str, names: Iterable[str], known: set[str]) -> None:
    for name in names:
        if name not in known:
            raise unknown(kind, name, known)
