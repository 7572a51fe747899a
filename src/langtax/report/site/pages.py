"""Which pages there are, and the facts that each one shows."""

import shlex
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from msgspec import structs

from langtax import __version__, limits
from langtax.report.figures import commonest_diagnostics, ranked, totals
from langtax.report.site import prompts
from langtax.report.site.evidence import (
    Cell,
    Entry,
    Shelf,
    by_language,
    by_model,
    by_task,
    cells,
    entries,
)
from langtax.report.site.output import ASSETS, Facts, Page
from langtax.report.site.paths import Paths
from langtax.report.summary import COVERAGE_FOR_A_RANK, Condition, Report, split
from langtax.results.records import ORIGINAL, Row
from langtax.results.store import Store
from langtax.text import clip

LEADERS = 50
CARDS = 30
_CORRECTIONS = 100
_HEAT_MAP_MODELS = 5
_DIAGNOSTICS = 10
_EXCERPT = 600
_MANUALS = {"none": 0, "short": 1, "full": 2}


class Site:
    def __init__(self, store: Store, report: Report) -> None:
        self._store = store
        self._report = report
        rows = split(report.rows, Condition.of)
        self._shelves = [Shelf(report, board, rows[board.condition]) for board in report.boards]
        self._imported = any(board.condition.prompts == ORIGINAL for board in report.boards)

    def pages(self) -> Iterator[Page]:
        top, first = Paths(""), self._shelves[0]
        for asset in sorted(ASSETS.iterdir()):
            yield Page(top.asset(asset.name), asset.name, dict)
        for key, row in prompts.long_messages(self._store, self._report.rows).items():
            yield Page(top.message(key), "message.html", partial(self._message, row))
        for shelf in self._shelves:
            yield from self._pages_of(shelf)
        yield Page(top.methodology(), "methodology.html", self._methodology)
        yield Page(top.home(), "leaderboard.html", partial(self._leaderboard, first))

    def _pages_of(self, shelf: Shelf) -> Iterator[Page]:
        def page(path: str, kind: str, facts: Callable[..., Facts], *about: object) -> Page:
            return Page(path, f"{kind}.html", partial(facts, shelf, *about))

        to = shelf.paths
        for row in shelf.rows:
            yield page(to.attempt(row.slot.key), "attempt", self._attempt, row)
        for model, rows in shelf.models.items():
            yield page(to.model(model), "model", self._model, model)
            for name, own in by_language(rows).items():
                yield page(to.evidence(model, name), "evidence", self._evidence, own)
        for slug, rows in shelf.tasks.items():
            yield page(to.task(slug), "task", self._task, slug)
            if len(_failed(rows)) > CARDS:
                yield page(to.failures(slug), "failures", self._failures, slug)
        for name in shelf.titles:
            yield page(to.language(name), "language", self._language, name)
        if len(shelf.standings) > LEADERS:
            yield page(to.everyone(), "everyone", self._everyone)
        yield page(to.leaderboard(), "leaderboard", self._leaderboard)

    def _switch(self, has_page: Callable[[Shelf], bool]) -> dict[str, str]:
        shelves = sorted(filter(has_page, self._shelves), key=_in_order)
        return {each.paths.folder: each.board.label for each in shelves}

    def _everyone(self, shelf: Shelf) -> Facts:
        return _under(shelf, titles=shelf.titles, standings=shelf.board.standings)

    def _leaderboard(self, shelf: Shelf) -> Facts:
        board = shelf.board
        leaders = list(shelf.standings)[:_HEAT_MAP_MODELS]
        changed = [
            row
            for row in shelf.rows
            if row.verdict.scored and row.published_pass not in (None, row.passed)
        ]
        unscored = [row for row in shelf.rows if not row.verdict.scored]
        causes = split(unscored, lambda row: (row.verdict, row.headline)).values()
        heat = [
            {
                "slug": slug,
                "title": shelf.sheets[slug].title,
                "languages": cells(by_language(rows)),
                "models": cells(by_model(row for row in rows if row.model in leaders)),
            }
            for slug, rows in shelf.tasks.items()
        ]
        return _under(
            shelf,
            switch=self._switch(lambda other: True),
            titles=shelf.titles,
            standings=board.standings[:LEADERS],
            models=len(board.standings),
            tasks=len(board.tasks),
            attempts=len(shelf.rows),
            warnings=board.warnings,
            unscored=[Cell.of(rows) for rows in sorted(causes, key=len, reverse=True)[:5]],
            changed=entries(changed[:_CORRECTIONS]),
            changes=len(changed),
            leaders=leaders,
            heat=heat,
        )

    def _task(self, shelf: Shelf, slug: str) -> Facts:
        rows = shelf.tasks[slug]
        groups = by_model(rows)
        models = {model: groups[model] for model in shelf.standings if model in groups}
        # A card for each model and language comes before a second sample of any.
        failed = sorted(_failed(rows), key=lambda row: row.slot.sample)
        return _under(
            shelf,
            switch=self._switch(lambda other: slug in other.tasks),
            titles=shelf.titles,
            lexers={
                name: (each.title, each.lexer) for name, each in self._report.languages.items()
            },
            task=shelf.sheets[slug],
            prompt=prompts.task_prompt(self._store, rows),
            grid={model: cells(by_language(own)) for model, own in models.items()},
            costs={model: totals(own) for model, own in models.items()},
            total=Cell.of(rows),
            failures=entries(failed[:CARDS]),
        )

    def _failures(self, shelf: Shelf, slug: str) -> Facts:
        failures = entries(_failed(shelf.tasks[slug]))
        return _under(shelf, titles=shelf.titles, slug=slug, failures=failures)

    def _model(self, shelf: Shelf, model: str) -> Facts:
        rows = shelf.models[model]
        tasks = sorted(by_task(rows).items())
        return _under(
            shelf,
            switch=self._switch(lambda other: model in other.models),
            titles=shelf.titles,
            standing=shelf.standings[model],
            grid={slug: cells(by_language(own)) for slug, own in tasks},
            diagnostics=self._diagnostics(rows),
        )

    def _evidence(self, shelf: Shelf, rows: list[Row]) -> Facts:
        model, language = rows[0].model, rows[0].slot.language
        return _under(
            shelf,
            model=model,
            language=language,
            title=shelf.titles[language],
            figures=shelf.standings[model].languages[language],
            tasks={slug: entries(own) for slug, own in by_task(rows).items()},
        )

    def _language(self, shelf: Shelf, name: str) -> Facts:
        def column(of: Shelf) -> Facts:
            standings = [each for each in of.board.standings if name in each.languages]
            figures = {each.model: each.languages[name] for each in standings}
            return _under(of, figures={k: v for k, v in figures.items() if v.verdicts})

        def differing_in(field: str) -> list[Shelf]:
            own = shelf.board.condition
            return [
                other
                for other in sorted(self._shelves, key=_in_order)
                if name in other.languages
                and structs.replace(other.board.condition, **{field: getattr(own, field)}) == own
            ]

        repaired = [
            each for each in [*differing_in("repairs"), shelf] if each.board.condition.repairs
        ]
        rows = shelf.languages.get(name, [])
        return column(shelf) | {
            "switch": self._switch(lambda other: name in other.titles),
            "titles": shelf.titles,
            "language": self._report.languages[name],
            "manuals": [column(each) for each in differing_in("docs")],
            "repaired": column(repaired[-1]) if repaired else None,
            "verdicts": ranked(Counter(row.verdict.value for row in rows)),
            "diagnostics": self._diagnostics(rows),
            "sizes": {
                each.model: {key: cell.program_bytes for key, cell in each.languages.items()}
                for each in shelf.board.standings
            },
        }

    def _diagnostics(self, rows: list[Row]) -> list[tuple[str, int, Entry, str]]:
        attempts = {row.attempt: row for row in rows}
        found = []
        for each in commonest_diagnostics(rows, _DIAGNOSTICS):
            row = attempts[each.example]
            grade = self._store.outcome(row).final
            excerpt = grade.diagnostic or (grade.failure.stderr if grade.failure else "")
            text, excerpt = clip(each.text, _EXCERPT), clip(excerpt, _EXCERPT)
            found.append((text, each.count, Entry.of(row), excerpt))
        return found

    def _attempt(self, shelf: Shelf, row: Row) -> Facts:
        """Nothing here depends on other attempts, so new results leave these pages alone."""
        attempt = self._store.attempt(row)
        return _under(
            shelf,
            entry=Entry.of(row),
            language=row.language,
            task_title=row.task.title,
            cases=row.task.public_cases + row.task.hidden_cases,
            totals=totals([row]),
            over_budget=row.task.token_budget if row.is_over_budget else 0,
            system=prompts.abridge(attempt.system),
            turns=attempt.turns,
            unanswered=attempt.unanswered,
            marks=self._store.outcome(row).marks,
            command=regrade_command(row),
        )

    def _message(self, row: Row) -> Facts:
        return {"text": self._store.attempt(row).system, "title": row.language.title}

    def _methodology(self) -> Facts:
        report = self._report
        answered = (row for row in report.rows if row.verdict.scored or row.api_ms is not None)
        newest = {row.model: row for row in sorted(answered, key=lambda row: row.attempt)}
        turns = ((model, self._store.attempt(row).turns) for model, row in sorted(newest.items()))
        sheets = {
            (sheet.slug, sheet.version): structs.replace(sheet, notes="", references={})
            for sheet in {id(row.task): row.task for row in report.rows}.values()
        }
        return {
            "imported": self._imported,
            "version": __version__,
            "conditions": [
                _under(each, models=len(each.models), attempts=len(each.rows))
                | {"warnings": each.board.warnings}
                for each in self._shelves
            ],
            "toolchains": report.toolchains,
            "gradings": report.gradings,
            "sheets": [sheets[key] for key in sorted(sheets)],
            "homes": {
                slug: each.paths.folder for each in reversed(self._shelves) for slug in each.tasks
            },
            "provenance": {model: own[-1].reply.provenance for model, own in turns if own},
            "coverage": COVERAGE_FOR_A_RANK,
            "limits": {name: value for name, value in vars(limits).items() if name.isupper()},
        }


def regrade_command(row: Row) -> str:
    slot, graded_as = row.slot, row.language.graded_as
    words = ["langtax", "regrade", "-m", slot.model, "-t", slot.task, "-l", slot.language]
    if graded_as not in ("", slot.language):
        words += ["--as", f"{slot.language}={graded_as}"]
    if row.task.corpus:
        words += ["--corpus", row.task.corpus]
    return shlex.join(words) + (' --seed "$SEED"' if row.task.holdout else "")


def _under(shelf: Shelf, **facts: object) -> Facts:
    condition = shelf.board.condition
    return {
        "folder": shelf.paths.folder,
        "condition": condition,
        "imported": condition.prompts == ORIGINAL,
        **facts,
    }


def _in_order(shelf: Shelf) -> tuple[str, str, int, int]:
    condition = shelf.board.condition
    return condition.prompts, condition.holdout, _MANUALS.get(condition.docs, 0), condition.repairs


def _failed(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.verdict.scored and not row.passed]
