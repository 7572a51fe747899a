"""The one Report that the terminal, the site and the exports read."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from statistics import fmean
from typing import TypeVar

import numpy as np
from msgspec import Struct

from langtax.report import statistics
from langtax.report.figures import Figures, TaskMeans, figures, grouped, language_tax, task_means
from langtax.results.records import ORIGINAL, Grading, LanguageSheet, Row, Slot, TaskSheet
from langtax.results.selection import Selection
from langtax.results.store import Store
from langtax.text import plural

K = TypeVar("K", bound=Hashable)

COVERAGE_FOR_A_RANK = 0.95
SATURATION = 0.95
_TASKS_FOR_SATURATION = 5


class Condition(Struct, frozen=True, order=True):
    prompts: str
    docs: str
    repairs: int
    holdout: str

    @classmethod
    def of(cls, row: Row) -> "Condition":
        return cls(row.slot.prompts, row.slot.docs, row.slot.repairs, row.task.holdout)

    @property
    def label(self) -> str:
        parts = [
            "the original's prompts" if self.prompts == ORIGINAL else "",
            "no manual" if self.docs == "none" else f"{self.docs} manual",
            f"up to {plural(self.repairs, 'repair')}" if self.repairs else "one shot",
            self.holdout and f"private cases {self.holdout}",
        ]
        return ", ".join(filter(None, parts))


class Standing(Struct):
    model: str
    overall: Figures
    languages: dict[str, Figures]
    saturated: list[str]  # suites
    rank: int | None = None  # one more than the number of models that are clearly better
    tied_with: list[str] = []


class Board(Struct, frozen=True):
    """The results under one condition, best model first."""

    condition: Condition
    label: str
    languages: list[str]
    tasks: list[str]
    standings: list[Standing]
    warnings: list[str]


class Report(Struct, frozen=True):
    boards: list[Board]
    languages: dict[str, LanguageSheet]
    tasks: dict[str, TaskSheet]
    toolchains: list[LanguageSheet]
    gradings: list[Grading]
    plans: list[Slot]
    rows: list[Row]  # in the order of their slots


def build_report(store: Store, selection: Selection | None = None) -> Report:
    selection = selection or Selection()
    rows = sorted(selection.rows(store), key=lambda row: row.slot)
    newest_last = sorted(rows, key=lambda row: (bool(row.language.version), row.id))
    sheets = {row.slot.language: row.language for row in newest_last}
    order = sorted(sheets, key=lambda name: (not sheets[name].order, sheets[name].order, name))
    languages = {name: sheets[name] for name in order}
    tasks = dict(sorted({row.slot.task: row.task for row in newest_last}.items()))
    # A plan says nothing of the past, nor of a task's suite.
    plans = (
        []
        if selection.grading
        else [slot for slot in store.plans() if selection.wants(slot, tasks)]
    )
    boards = [
        _board(condition, own, plans, languages, tasks)
        for condition, own in sorted(
            split(rows, Condition.of).items(), key=lambda item: (-len(item[1]), item[0])
        )
    ]
    toolchains = {row.language for row in rows if row.language.version}
    return Report(
        boards=boards,
        languages=languages,
        tasks=tasks,
        toolchains=sorted(
            toolchains, key=lambda each: (order.index(each.name), each.digest, each.sandbox)
        ),
        gradings=store.gradings()[: selection.grading],
        plans=plans,
        rows=rows,
    )


def split(rows: Iterable[Row], key: Callable[[Row], K]) -> dict[K, list[Row]]:
    parts = defaultdict(list)
    for row in rows:
        parts[key(row)].append(row)
    return dict(parts)


def _board(
    condition: Condition,
    rows: list[Row],
    plans: list[Slot],
    sheets: dict[str, LanguageSheet],
    tasks: dict[str, TaskSheet],
) -> Board:
    by_model = split(rows, lambda row: row.model)
    wanted = condition.prompts, condition.docs, condition.repairs
    planned = [slot for slot in plans if (slot.prompts, slot.docs, slot.repairs) == wanted]
    samples: dict[tuple[str, str, str], int] = {}
    asked: defaultdict[str, set[str]] = defaultdict(set)
    for slot in [*planned, *(row.slot for row in rows)]:
        if slot.label in by_model and slot.language in sheets:
            key = slot.label, slot.language, slot.task
            samples[key] = max(samples.get(key, 0), slot.sample + 1)
            asked[slot.language].add(slot.task)
    languages = [name for name in sheets if name in asked]
    standings = []
    for model, own in by_model.items():
        # Every model owes an answer to whatever any model was asked.
        expected = {
            name: sum(samples.get((model, name, task), 1) for task in asked[name])
            for name in languages
        }
        standings.append(_standing(model, own, expected, condition.repairs, sheets, tasks))
    standings.sort(
        key=lambda each: (-(each.overall.rate.value if each.overall.rate else -1), each.model)
    )
    _rank(standings, by_model)
    standings.sort(key=lambda each: each.rank is None)
    slugs = sorted(set().union(*asked.values()))
    return Board(condition, condition.label, languages, slugs, standings, mixtures(rows))


def _standing(
    model: str,
    rows: list[Row],
    expected: dict[str, int],
    repairs: int,
    sheets: dict[str, LanguageSheet],
    tasks: dict[str, TaskSheet],
) -> Standing:
    by_language = split(rows, lambda row: row.slot.language)
    means = {name: TaskMeans(by_language.get(name, [])) for name in expected}
    baseline = {name: each for name, each in means.items() if sheets[name].baseline}
    languages = {}
    for name, count in expected.items():
        others = {other: each for other, each in baseline.items() if other != name}
        tax = language_tax(means[name], others)
        languages[name] = figures(by_language.get(name, []), count, repairs, tax)
    overall = figures(rows, sum(expected.values()), repairs)
    return Standing(model, overall, languages, _saturated((baseline or means).values(), tasks))


def _saturated(languages: Iterable[TaskMeans], tasks: dict[str, TaskSheet]) -> list[str]:
    suites: defaultdict[str, list[tuple[str, float]]] = defaultdict(list)
    for each in languages:
        for task, rate in each.rates.items():
            for suite in tasks[task].suites[:1]:
                suites[suite].append((task, rate))
    return [
        suite
        for suite, rates in sorted(suites.items())
        if len(dict(rates)) >= _TASKS_FOR_SATURATION
        and fmean(rate for _, rate in rates) >= SATURATION
    ]


def _rank(standings: list[Standing], by_model: dict[str, list[Row]]) -> None:
    """A language that nobody could be graded in costs nobody a rank."""
    live = {name for each in standings for name, cell in each.languages.items() if cell.scored}
    ranked = [
        each
        for each in standings
        if live
        and each.overall.scored
        >= COVERAGE_FOR_A_RANK * sum(each.languages[name].expected for name in live)
    ]
    rates = [task_means(grouped(by_model[each.model]), lambda row: row.passed) for each in ranked]
    slugs = sorted({task for each in rates for task in each})
    better = statistics.clearly_better(
        np.array([[each.get(task, np.nan) for task in slugs] for each in rates])
    )
    for index, each in enumerate(ranked):
        each.rank = 1 + int(better[:, index].sum())
        tied = np.flatnonzero(~better[:, index] & ~better[index])
        each.tied_with = [ranked[other].model for other in tied if other != index]


def mixtures(rows: Sequence[Row]) -> list[str]:
    """What these attempts pool that is not alike."""
    scored = [row for row in rows if row.verdict.scored]
    warnings = []
    versions = {(row.slot.task, row.task.version) for row in scored}
    if mixed := _repeated(task for task, _ in versions):
        warnings.append(f"Graded on different cases: {mixed}. `langtax regrade` aligns them.")
    toolchains = {(row.slot.language, row.language.digest) for row in scored}
    if mixed := _repeated(language for language, _ in toolchains):
        warnings.append(f"Graded by different toolchains: {mixed}. `langtax regrade` aligns them.")
    prompts = {(row.slot.task, row.slot.language, row.prompt) for row in scored}
    if mixed := _repeated(f"{task} in {language}" for task, language, _ in prompts):
        warnings.append(f"Asked with different prompts: {mixed}. `langtax run` asks again.")
    if unconfined := sum(not row.language.sandbox for row in scored):
        warnings.append(f"{plural(unconfined, 'attempt')} ran without the sandbox.")
    return warnings


def _repeated(names: Iterable[str]) -> str:
    ordered = sorted(names)
    found = sorted({a for a, b in zip(ordered, ordered[1:], strict=False) if a == b})
    return ", ".join(found[:4]) + (f" and {len(found) - 4} more" if len(found) > 4 else "")
