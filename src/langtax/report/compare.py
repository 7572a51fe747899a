"""Two sides of the results, paired by task."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

from msgspec import Struct, structs

from langtax.errors import UserError, suggestion
from langtax.report import statistics
from langtax.report.figures import TaskMeans, cost_ratios
from langtax.report.statistics import Estimate
from langtax.report.summary import mixtures, split
from langtax.results.records import LanguageSheet, Row
from langtax.results.selection import Selection
from langtax.results.store import FILE, Store

_DIMENSIONS: dict[str, Callable[[Row], str]] = {
    "model": lambda row: row.model,
    "language": lambda row: row.slot.language,
    "docs": lambda row: row.slot.docs,
    "repairs": lambda row: str(row.slot.repairs),
}
_KEYS = [*_DIMENSIONS, "toolchain", "grading", "results"]

Side = dict[str, str]


class Flip(Struct, frozen=True):
    task: str
    where: str
    a: float
    b: float
    headline: str  # of a failure on the worse side


class Comparison(Struct, frozen=True):
    a: str
    b: str
    tasks: int
    rate_a: float
    rate_b: float
    difference: Estimate  # B minus A
    settled: bool
    tasks_to_settle: int | None
    cost: dict[str, Estimate | None]  # per solved task, B over A
    worse: list[Flip]
    better: list[Flip]
    pooled: dict[str, list[str]]
    warnings: list[str]


def compare(folder: Path, a: str, b: str, selection: Selection) -> Comparison:
    sides = _parse_both(folder, a, b)
    found = [_rows(folder, side, selection) for side in sides]
    # Attempts are paired on everything that the two sides do not set apart.
    varied = {key for key in _DIMENSIONS if sides[0].get(key) != sides[1].get(key)}
    varied |= {key for key, of in _DIMENSIONS.items() if _is_set_apart(of, *found)}
    held = [of for key, of in _DIMENSIONS.items() if key not in varied]
    left, right = (
        split(rows, lambda row: (row.slot.task, *(of(row) for of in held))) for rows in found
    )
    shared = sorted(left.keys() & right.keys())
    if not shared:
        raise UserError(f"{a} and {b} have no scored task in common")
    pair = [[row for key in shared for row in side[key]] for side in (left, right)]
    pooled = {key: sorted({of(row) for row in pair[0]}) for key, of in _DIMENSIONS.items()}
    pooled = {key: values for key, values in pooled.items() if len(values) > 1}
    flips = []
    rates: dict[str, list[tuple[float, float]]] = {}
    for key in shared:
        one, two = (fmean(row.passed for row in side[key]) for side in (left, right))
        rates.setdefault(key[0], []).append((one, two))
        if one != two:
            failed = next(row for row in (right if two < one else left)[key] if not row.passed)
            where = ", ".join(_DIMENSIONS[name](failed) for name in pooled if name not in varied)
            flips.append(Flip(key[0], where, one, two, f"{failed.verdict}: {failed.headline}"))
    means = [[fmean(column) for column in zip(*pairs, strict=True)] for pairs in rates.values()]
    gaps = [two - one for one, two in means]
    difference = statistics.difference(gaps)
    settled = not difference.includes(0)
    return Comparison(
        a=a,
        b=b,
        tasks=len(gaps),
        rate_a=fmean(one for one, _ in means),
        rate_b=fmean(two for _, two in means),
        difference=difference,
        settled=settled,
        tasks_to_settle=None if settled else statistics.tasks_to_settle(gaps),
        cost=cost_ratios(TaskMeans(pair[1]), [TaskMeans(pair[0])]),
        worse=[flip for flip in flips if flip.b < flip.a],
        better=[flip for flip in flips if flip.b > flip.a],
        pooled=pooled,
        warnings=_warnings(sides, found, pair),
    )


def _is_set_apart(of: Callable[[Row], str], left: list[Row], right: list[Row]) -> bool:
    """As with two folders that each hold one model."""
    one, two = {of(row) for row in left}, {of(row) for row in right}
    return len(one) == len(two) == 1 and one != two


def _warnings(
    sides: Sequence[Side], found: Sequence[list[Row]], pair: Sequence[list[Row]]
) -> list[str]:
    warnings = list(dict.fromkeys(mixtures(pair[0]) + mixtures(pair[1])))
    one, two = ({(row.slot.task, row.task.version) for row in rows} for rows in pair)
    if one != two:
        warnings.append("The two sides were graded on different cases.")
    if {row.slot.prompts for row in pair[0]} != {row.slot.prompts for row in pair[1]}:
        warnings.append("One side was asked with the original's prompts, and one with ours.")
    if unpaired := sum(map(len, found)) - sum(map(len, pair)):
        warnings.append(f"Left out, with nothing on the other side to pair with: {unpaired:,}.")
    return warnings


def _parse_both(folder: Path, a: str, b: str) -> list[Side]:
    sides = [_parse(text) for text in (a, b)]
    bare = [side[""] for side in sides if "" in side]
    if bare:
        key = _key_of(folder, bare)
        sides = [{name or key: value for name, value in side.items()} for side in sides]
    return sides


def _parse(text: str) -> Side:
    """`key=value,key=value`. A first value may stand without its key."""
    if (match := re.fullmatch(r"(\w+)=.*", text)) and match[1] not in _KEYS:
        raise UserError(f"unknown key {match[1]!r} in {text!r}; {suggestion(match[1], _KEYS)}")
    bare, *rest = re.split(rf"(?:^|,)({'|'.join(_KEYS)})=", text)
    return ({"": bare} if bare else {}) | dict(zip(rest[::2], rest[1::2], strict=True))


def _key_of(folder: Path, values: list[str]) -> str:
    if all((Path(value) / FILE).is_file() for value in values):
        return "results"
    with Store(folder) as store:
        rows, sheets = store.rows(), store.languages().values()
    known = {key: {of(row) for row in rows} for key, of in _DIMENSIONS.items()}
    known["toolchain"] = {sheet.graded_as for sheet in sheets if sheet.version}
    known["toolchain"] |= {
        value for value in values if any(_is_toolchain(value, s) for s in sheets)
    }
    for key in ("model", "language", "docs", "toolchain"):
        if known[key].issuperset(values):
            return key
    names = set().union(*known.values())
    for value in values:
        if value not in names:
            raise UserError(f"the results hold nothing named {value!r}; {suggestion(value, names)}")
    raise UserError(f"cannot tell what kind of thing {' and '.join(values)} are; write KEY=VALUE")


def _is_toolchain(name: str, sheet: LanguageSheet) -> bool:
    by_version = "." in name and name in sheet.version
    return (
        name == sheet.graded_as or by_version or (len(name) >= 6 and sheet.digest.startswith(name))
    )


def _rows(folder: Path, side: Side, selection: Selection) -> list[Row]:
    if "grading" in side:
        if not side["grading"].isdecimal() or not int(side["grading"]):
            raise UserError(
                f"grading={side['grading']} is not a number from 1; see `langtax report`"
            )
        selection = structs.replace(selection, grading=int(side["grading"]))
    with Store(Path(side.get("results", folder))) as store:
        name = side.get("toolchain")
        rows = selection.rows(store, partial(_is_toolchain, name) if name else None)
    for key, of in _DIMENSIONS.items():
        if key in side:
            if side[key] not in (known := {of(row) for row in rows}):
                raise UserError(f"no attempt has {key}={side[key]}; {suggestion(side[key], known)}")
            rows = [row for row in rows if of(row) == side[key]]
    return [row for row in rows if row.verdict.scored]
