"""The attempts behind the figures, grouped as the pages show them."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from langtax.grades import Verdict
from langtax.report.site.paths import Paths, folder_of
from langtax.report.summary import Board, Report, split
from langtax.results.records import Row
from langtax.text import clip

_HEADLINE = 300


class Entry(Struct, frozen=True):
    """An attempt as other pages list it. Unlike a Row, it holds no id of one store."""

    key: str
    model: str
    task: str
    language: str
    sample: int
    verdict: Verdict
    label: str
    headline: str
    published_pass: bool | None
    turns: int
    tokens: int | None
    usd: float | None

    @classmethod
    def of(cls, row: Row) -> "Entry":
        slot = row.slot
        where = slot.key, row.model, slot.task, slot.language, slot.sample
        grade = row.verdict, row.label, clip(row.headline, _HEADLINE), row.published_pass
        return cls(*where, *grade, row.turns, row.tokens, row.usd)


class Cell(Struct, frozen=True):
    attempts: int
    scored: int
    passed: int
    example: Entry  # a failure, if there is one

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "Cell":
        scored = [row for row in rows if row.verdict.scored]
        failed = [row for row in scored if not row.passed]
        example = Entry.of((failed or scored or rows)[0])
        return cls(len(rows), len(scored), len(scored) - len(failed), example)


def entries(rows: Iterable[Row]) -> list[Entry]:
    return [Entry.of(row) for row in rows]


def by_language(rows: Iterable[Row]) -> dict[str, list[Row]]:
    return split(rows, lambda row: row.slot.language)


def by_model(rows: Iterable[Row]) -> dict[str, list[Row]]:
    return split(rows, lambda row: row.model)


def by_task(rows: Iterable[Row]) -> dict[str, list[Row]]:
    return split(rows, lambda row: row.slot.task)


def cells(groups: dict[str, list[Row]]) -> dict[str, Cell]:
    return {name: Cell.of(rows) for name, rows in groups.items()}


class Shelf:
    """One condition's board and attempts."""

    def __init__(self, report: Report, board: Board, rows: list[Row]) -> None:
        self.board = board
        self.rows = rows
        self.paths = Paths(folder_of(board.condition))
        self.titles = {name: report.languages[name].title for name in board.languages}
        self.standings = {each.model: each for each in board.standings}
        self.models = by_model(rows)
        self.languages = by_language(rows)
        self.tasks = dict(sorted(by_task(rows).items()))
        # The report's own sheet of a task may be that of another condition's cases.
        self.sheets = {
            slug: max(own, key=lambda row: (bool(row.task.version), row.id)).task
            for slug, own in self.tasks.items()
        }
