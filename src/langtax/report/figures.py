"""The figures of one model in one language, or in all of them."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from statistics import fmean, median

from msgspec import Struct

from langtax.report import statistics
from langtax.report.statistics import Estimate
from langtax.results.records import Row

_KS = (1, 2, 3, 5, 10, 20, 50, 100)
_DIAGNOSTICS = 5

Measure = Callable[[Row], float | None]
COSTS: dict[str, Measure] = {
    "tokens": lambda row: row.tokens,
    "usd": lambda row: row.usd,
    "seconds": lambda row: None if row.api_ms is None else row.api_ms / 1000,
}


class Diagnostic(Struct, frozen=True):
    text: str
    label: str
    count: int
    example: int  # an attempt's id


class Tax(Struct, frozen=True):
    baseline: list[str]
    tasks: int
    accuracy: Estimate  # the baseline's pass rate minus this language's
    tie: bool
    cost: dict[str, Estimate | None]  # this language's cost per solved task over the baseline's


class Totals(Struct, frozen=True):
    """None where any attempt's figure is unknown."""

    prompt_tokens: int | None
    completion_tokens: int | None
    api_ms: int | None
    usd: float | None


class Published(Struct, frozen=True):
    passed: int
    attempts: int


class Figures(Struct, frozen=True):
    expected: int
    scored: int
    passed: int
    tasks: int
    coverage: float
    rate: Estimate | None
    first_turn: Estimate | None
    pass_at: dict[int, float]
    hidden_share: float | None
    repair_curve: list[float]  # the pass rate after each turn
    repairs_to_pass: float | None
    verdicts: dict[str, int]
    diagnostics: list[Diagnostic]
    over_token_budget: int
    program_bytes: int | None  # the median of the passing programs
    per_solved: dict[str, float | None]
    totals: Totals
    published: Published | None
    tax: Tax | None

    @property
    def complete(self) -> bool:
        return self.scored >= self.expected


def figures(rows: Sequence[Row], expected: int, repairs: int, tax: Tax | None = None) -> Figures:
    scored = [row for row in rows if row.verdict.scored]
    passes = [row for row in scored if row.passed]
    groups = grouped(scored)
    rates = list(task_means(groups, lambda row: row.passed).values())
    rate = statistics.rate(rates) if rates else None
    first_turn, curve = rate, [rate.value] if rate else []
    if repairs and rate:
        first = task_means(groups, lambda row: row.first_verdict == "pass")
        first_turn = statistics.rate(list(first.values()))
        curve = [first_turn.value, *(_passed_by(groups, turn) for turn in range(2, repairs + 2))]
    hidden = [row.hidden_passed / row.hidden_total for row in scored if row.hidden_total]
    published = [row.published_pass for row in rows if row.published_pass is not None]
    costs = {name: _sum(map(measure, scored)) for name, measure in COSTS.items()}
    return Figures(
        expected=expected,
        scored=len(scored),
        passed=len(passes),
        tasks=len(rates),
        coverage=len(scored) / expected if expected else 0.0,
        rate=rate,
        first_turn=first_turn,
        pass_at=_pass_at(groups),
        hidden_share=fmean(hidden) if hidden else None,
        repair_curve=curve,
        repairs_to_pass=fmean(row.turns - 1 for row in passes) if passes else None,
        verdicts=dict(ranked(Counter(row.verdict.value for row in rows))),
        diagnostics=commonest_diagnostics(scored),
        over_token_budget=sum(row.is_over_budget for row in scored),
        program_bytes=round(median(row.program_bytes for row in passes)) if passes else None,
        per_solved={
            name: cost / len(passes) if passes and cost is not None else None
            for name, cost in costs.items()
        },
        totals=totals(rows),
        published=Published(sum(published), len(published)) if published else None,
        tax=tax,
    )


Groups = Mapping[str, Mapping[str, Sequence[Row]]]


def grouped(rows: Iterable[Row]) -> Groups:
    """The scored attempts by task, then by language."""
    groups: defaultdict[str, defaultdict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        if row.verdict.scored:
            groups[row.slot.task][row.slot.language].append(row)
    return groups


def task_means(groups: Groups, measure: Measure) -> dict[str, float]:
    """Each language weighs the same in a task's mean. A task with an unknown value is left out."""
    means = {}
    for task, languages in groups.items():
        sums = [(_sum(map(measure, rows)), len(rows)) for rows in languages.values()]
        known = [total / count for total, count in sums if total is not None]
        if len(known) == len(sums):
            means[task] = math.fsum(known) / len(known)
    return means


class TaskMeans:
    """What a paired comparison needs of one side."""

    def __init__(self, rows: Iterable[Row]) -> None:
        groups = grouped(rows)
        self.rates = task_means(groups, lambda row: row.passed)
        self.costs = {name: task_means(groups, measure) for name, measure in COSTS.items()}


def cost_ratios(own: TaskMeans, base: Sequence[TaskMeans]) -> dict[str, Estimate | None]:
    ratios = {}
    for name, costs in own.costs.items():
        pairs = [
            (
                (cost, own.rates[task]),
                (fmean(other[0] for other in found), fmean(other[1] for other in found)),
            )
            for task, cost in costs.items()
            if (
                found := [
                    (b.costs[name][task], b.rates[task]) for b in base if task in b.costs[name]
                ]
            )
        ]
        ratios[name] = statistics.cost_ratio(*zip(*pairs, strict=True)) if pairs else None
    return ratios


def language_tax(own: TaskMeans, baseline: Mapping[str, TaskMeans]) -> Tax | None:
    base = [side for side in baseline.values() if side.rates]
    gaps = [
        fmean(others) - rate
        for task, rate in own.rates.items()
        if (others := [side.rates[task] for side in base if task in side.rates])
    ]
    if not gaps:
        return None
    accuracy = statistics.difference(gaps)
    names = [name for name, side in baseline.items() if side.rates]
    return Tax(names, len(gaps), accuracy, accuracy.includes(0), cost_ratios(own, base))


def totals(rows: Sequence[Row]) -> Totals:
    answered = [row for row in rows if row.verdict.scored or row.api_ms is not None]

    def count(name: str) -> int | None:
        total = _sum(getattr(row, name) for row in answered) if answered else None
        return None if total is None else round(total)

    usd = _sum(row.usd for row in answered) if answered else None
    return Totals(count("prompt_tokens"), count("completion_tokens"), count("api_ms"), usd)


def commonest_diagnostics(rows: Iterable[Row], most: int = _DIAGNOSTICS) -> list[Diagnostic]:
    counts: Counter[str] = Counter()
    examples: dict[str, Row] = {}
    for row in rows:
        if row.verdict in ("compile_error", "runtime_error"):
            text = _without_position(row.headline)
            counts[text] += 1
            examples.setdefault(text, row)
    return [
        Diagnostic(text, examples[text].label, count, examples[text].attempt)
        for text, count in ranked(counts)[:most]
    ]


def ranked(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


@lru_cache(4096)
def _without_position(headline: str) -> str:
    return re.sub(r"^\S+:\d+(:\d+)?:? *| \(\S+, line \d+\)", "", headline)


def _passed_by(groups: Groups, turn: int) -> float:
    return fmean(task_means(groups, lambda row: row.passed and row.turns <= turn).values())


def _pass_at(groups: Groups) -> dict[int, float]:
    tasks = [
        [(len(rows), sum(row.passed for row in rows)) for rows in languages.values()]
        for languages in groups.values()
    ]
    fewest = min((samples for task in tasks for samples, _ in task), default=0)
    return {
        k: fmean(fmean(statistics.pass_at(k, *counts) for counts in task) for task in tasks)
        for k in sorted({*_KS, fewest})
        if 1 <= k <= fewest
    }


def _sum(values: Iterable[float | None]) -> float | None:
    try:
        return math.fsum(values)  # type: ignore[arg-type]
    except TypeError:  # one of them is None
        return None
