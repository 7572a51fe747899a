"""Estimates and 95% intervals, with the task as the unit. docs/scoring.md gives the reasons."""

import math
from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from scipy import special

Floats = NDArray[np.float64]

_TAIL = 0.025
_MOST_TASKS = 100_000


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    def includes(self, value: float) -> bool:
        return self.low <= value <= self.high


def rate(task_rates: Sequence[float]) -> Estimate:
    """With one sample a task, this is the Clopper-Pearson interval."""
    mean, variance = _moments(task_rates)
    low, high = _bounds(np.float64(len(task_rates)), np.float64(mean), np.float64(variance))
    return Estimate(mean, float(low), float(high))


def difference(task_differences: Sequence[float]) -> Estimate:
    scaled = rate([(each + 1) / 2 for each in task_differences])
    mean = math.fsum(task_differences) / len(task_differences)
    return Estimate(mean, 2 * scaled.low - 1, 2 * scaled.high - 1)


def clearly_better(task_rates: Floats) -> NDArray[np.bool_]:
    """From a row of rates for each model, NaN where missing: whether row i beats row j."""
    better = np.zeros((len(task_rates),) * 2, dtype=bool)
    for index, own in enumerate(task_rates):
        scaled = (own - task_rates + 1) / 2
        count = np.maximum(1, np.sum(~np.isnan(scaled), axis=1))
        mean = np.nansum(scaled, axis=1) / count
        variance = np.nansum((scaled - mean[:, None]) ** 2, axis=1) / count
        better[index] = _lower_bound(count, mean, variance) > 0.5
    return better


def tasks_to_settle(task_differences: Sequence[float]) -> int | None:
    """How many tasks like these would put 0 outside the interval; None if no number would do."""
    mean, variance = _moments([(each + 1) / 2 for each in task_differences])
    counts = np.unique(np.geomspace(len(task_differences), _MOST_TASKS, 400).round())
    low, high = _bounds(counts, np.float64(mean), np.float64(variance))
    enough = counts[(low > 0.5) | (high < 0.5)]
    return int(enough[0]) if len(enough) else None


def pass_at(k: int, samples: int, passes: int) -> float:
    """The unbiased estimate of the chance that any of k samples passes; needs k <= samples."""
    ways = math.comb(samples, k)
    return (ways - math.comb(samples - passes, k)) / ways


def cost_ratio(
    own: Sequence[tuple[float, float]], base: Sequence[tuple[float, float]]
) -> Estimate | None:
    """The ratio of cost per solved task, from each task's (cost, solved) on both sides.

    The interval is the delta method's on the logarithm, with Student's t.
    """
    columns = np.hstack([np.array(own), np.array(base)])
    totals, count = columns.sum(axis=0), len(own)
    if count < 2 or not totals.all():
        return None
    signs = np.array([1, -1, -1, 1])
    ratio = float(np.prod(totals**signs))
    influence = (columns / totals) @ signs
    error = math.sqrt(count / (count - 1) * float(influence @ influence))
    spread = math.exp(float(special.stdtrit(count - 1, 1 - _TAIL)) * error)
    return Estimate(ratio, ratio / spread, ratio * spread)


def _moments(values: Sequence[float]) -> tuple[float, float]:
    mean = math.fsum(values) / len(values)
    return mean, math.fsum((each - mean) ** 2 for each in values) / len(values)


def _bounds(
    count: Floats | np.float64, mean: np.float64, variance: np.float64
) -> tuple[Floats, Floats]:
    return _lower_bound(count, mean, variance), 1 - _lower_bound(count, 1 - mean, variance)


def _lower_bound(
    count: Floats | np.float64, mean: Floats | np.float64, variance: Floats | np.float64
) -> Floats:
    """Gaffke's bound for values in [0, 1], with its distribution matched by a beta.

    That is the Bayesian bootstrap with one more task at the worst value, which stands for the
    kind of task that the sample happened to miss.
    """
    centre = np.maximum(mean * count / (count + 1), 1e-12)
    square = (variance + mean**2) * count / (count + 1)
    spread = np.maximum(square - centre**2, 1e-24) / (count + 2)
    size = np.maximum(centre * (1 - centre) / spread - 1, 1e-9)
    bound = special.betaincinv(centre * size, (1 - centre) * size, _TAIL)
    return np.asarray(np.where(mean > 0, bound, 0.0))
