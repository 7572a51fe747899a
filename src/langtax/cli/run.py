"""`langtax run`, from its settings to its exit status."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from langtax.cli import terminal
from langtax.cli.config import Config
from langtax.corpus.languages import Languages
from langtax.errors import UserError
from langtax.grades import Grade, Verdict
from langtax.judge.grader import Grader
from langtax.models import prices
from langtax.models.caller import check_ready
from langtax.replies import transcript
from langtax.results.records import Attempt, Marked, Outcome, Row, Slot
from langtax.results.store import FILE, Store
from langtax.results.writer import Writer
from langtax.sweep import plan
from langtax.sweep.episodes import Sweep
from langtax.text import plural

_TINY = (
    "This model is tiny, and fails most tasks. For a real one, set its key and run, say:\n"
    "    langtax run -m openai:gpt-5"
)


class Run:
    def __init__(self, settings: Config, flags: dict[str, Any]) -> None:
        self._settings = settings
        self._options = settings.judging(flags)
        self._is_demo = not settings.models
        corpus = settings.open_corpus()
        names = [str(name) for name in settings.tasks]
        docs = settings.docs or ("none" if self._is_demo else "full")
        self._request = plan.Request(
            models=settings.specs(flags),
            languages=Languages().select(settings.languages),
            corpus=corpus,
            tasks=corpus.select(names, settings.suite, "quick" if self._is_demo else "core"),
            docs=list(dict.fromkeys(docs if isinstance(docs, list) else [docs])),
            repairs=sorted(
                {*settings.repairs} if isinstance(settings.repairs, list) else {settings.repairs}
            ),
            samples=settings.samples,
            seed=settings.private_seed,
        )
        terminal.report_borrowing(sum(task.borrowed for task in self._request.tasks))

    def rehearse(self) -> int:
        request, folder = self._request, self._settings.results_folder
        with Grader(self._options, terminal.note) as grader:
            unavailable = grader.install(request.languages)
            cells = plan.cells(request, grader, unavailable)
        terminal.report_unavailable(unavailable)
        for cell in {
            (c.task_sheet.slug, c.language.name, c.docs): c for c in cells if c.opening
        }.values():
            terminal.heading(
                f"──── {cell.task_sheet.slug} in {cell.language.name}, --docs {cell.docs}"
            )
            terminal.say(transcript(cell.opening))
        stored: dict[Slot, Row] = {}
        if (folder / FILE).exists():
            with Store(folder) as store:
                stored = _by_slot(store)
        work = [cell for cell, _ in plan.missing(cells, request.samples, stored)]
        for name, own in groupby(
            sorted(work, key=lambda cell: cell.model.name), lambda cell: cell.model.name
        ):
            terminal.say(f"{name}: {_estimate(list(own))}")
        terminal.say(
            "Reasoning and repairs cost more; --budget sets a ceiling."
            if work
            else "Nothing is missing."
        )
        return 0

    def perform(self) -> int:
        request, settings = self._request, self._settings
        if self._is_demo:
            terminal.note(f"No model was named, so this runs {request.models[0].name}. {_TINY}")
        with Writer(settings.results_folder, "run") as store:
            stored = _by_slot(store)
            with Grader(self._options, terminal.note) as grader:
                cells, unavailable = self._prepare(grader, stored)
                work = list(plan.missing(cells, request.samples, stored))
                store.plan(cell.slot(request.samples - 1) for cell in cells)
                self._record_unavailable(store, cells, unavailable, stored)
                del stored
                sweep = Sweep(store, grader, settings.concurrency, settings.budget, terminal.note)
                with terminal.progress("Attempts", len(work)) as advance:
                    sweep.run(work, advance)
            incomplete = self._show(store, cells, sweep)
        if sweep.fatal:
            raise UserError(f"stopped, and what was done is kept. {sweep.fatal}")
        if settings.languages and unavailable:
            return 2
        return int(incomplete)

    def _prepare(
        self, grader: Grader, stored: dict[Slot, Row]
    ) -> tuple[list[plan.Cell], dict[str, str]]:
        """Prove each language that has work to do, before any model is called."""
        request = self._request
        if not stored:  # so that a missing key is found before minutes of installing
            for model in request.models:
                check_ready(model, self._settings.budget)
        unavailable = grader.install(request.languages)
        cells = plan.cells(request, grader, unavailable)
        needed = [cell for cell, _ in plan.missing(cells, request.samples, stored)]
        for model in {cell.model.name: cell.model for cell in needed}.values():
            check_ready(model, self._settings.budget)
        languages = {cell.language.name: cell.language for cell in needed}.values()
        if broken := grader.prove(languages, afresh=True):
            unavailable |= broken
            cells = plan.cells(request, grader, unavailable)
        terminal.report_unavailable(unavailable)
        if len(unavailable) == len(request.languages) and not self._settings.languages:
            raise UserError("no language is available; `langtax doctor` says more")
        return cells, unavailable

    def _record_unavailable(
        self,
        store: Writer,
        cells: Sequence[plan.Cell],
        problems: dict[str, str],
        stored: dict[Slot, Row],
    ) -> None:
        """Only where nothing stands yet: a missing compiler must not hide an earlier grade."""
        with store.transaction():
            for cell in (each for each in cells if not each.opening):
                grade = Grade(Verdict.UNAVAILABLE, problems[cell.language.name])
                outcome = Outcome([Marked(grade)], cell.task_sheet, cell.language_sheet)
                for slot in map(cell.slot, range(self._request.samples)):
                    if slot not in stored:
                        store.record(Attempt(slot, "", "", [], error=grade), slot, outcome)

    def _show(self, store: Writer, cells: Sequence[plan.Cell], sweep: Sweep) -> bool:
        """Print the table and write the site. Returns whether a rerun has anything to fill."""
        from langtax.cli import tables
        from langtax.report import wording
        from langtax.report.site.build import write_site
        from langtax.report.summary import build_report

        spent = "an unknown amount" if sweep.unpriced else wording.dollars(sweep.budget.spent)
        summary = f"This run made {plural(sweep.calls, 'call')} and spent {spent}."
        if sweep.over_budget:
            summary += " It stopped at its budget; the same command goes on from there."
        if not store.gradings():
            terminal.say(summary)
            return True
        report = build_report(store)
        tables.show_scores(report)
        terminal.say(summary)
        terminal.say(f"Site: {write_site(store, report, store.folder / 'site').resolve()}")
        if self._is_demo:
            terminal.say(_TINY)
        stored = {row.slot: row for row in report.rows}
        return any(plan.missing(cells, self._request.samples, stored))


def _by_slot(store: Store) -> dict[Slot, Row]:
    return {row.slot: row for row in store.rows()}


def _estimate(cells: Sequence[plan.Cell]) -> str:
    sizes = [(prices.likely_tokens(cell.opening), cell.task_sheet.token_budget) for cell in cells]
    prompt, completion = map(sum, zip(*sizes, strict=True))
    costs = {size: prices.cost(cells[0].model, *size) for size in set(sizes)}
    known = [cost for size in sizes if (cost := costs[size]) is not None]
    total = f"about ${sum(known):,.2f}" if known else "unknown"
    return (
        f"{plural(len(cells), 'attempt')}, about {prompt:,} prompt tokens and, at the tasks' token"
        f" budgets, {completion:,} completion tokens. Estimated cost: {total}."
    )
