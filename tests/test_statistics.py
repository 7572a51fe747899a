import itertools

import numpy as np
import pytest
from scipy import stats

from langtax.report import statistics

TASKS = 20
RATES = [0.001, 0.01, 0.05, 0.2, 0.5, 0.8, 0.95, 0.99, 0.999]
TRIALS = 400


def chances(rng, rate, likeness):
    """Each task's chance of a pass, with mean `rate`. Low likeness makes tasks all or nothing."""
    return rng.beta(rate * likeness, (1 - rate) * likeness, (TRIALS, TASKS))


def coverage(estimate, task_values, truth):
    return np.mean([estimate(list(each)).includes(truth) for each in task_values])


@pytest.mark.parametrize("samples", [1, 5])
def test_a_rate_interval_covers_the_truth(samples):
    rng = np.random.default_rng(1)
    found = [
        coverage(statistics.rate, rng.binomial(samples, chances(rng, *world)) / samples, world[0])
        for world in itertools.product(RATES, [0.2, 2, 1000])
    ]
    print(f"lowest coverage of a rate with {samples} samples: {min(found):.3f}")
    assert min(found) >= 0.93


@pytest.mark.parametrize("samples", [1, 5])
def test_a_tax_interval_covers_the_truth(samples):
    rng = np.random.default_rng(2)
    found = []
    for base, own, likeness in itertools.product(
        [0.01, 0.5, 0.99], [0.01, 0.1, 0.5, 0.9, 0.99], [0.2, 1000]
    ):
        baseline = rng.binomial(4 * samples, chances(rng, base, likeness)) / (4 * samples)
        gaps = baseline - rng.binomial(samples, chances(rng, own, likeness)) / samples
        found.append(coverage(statistics.difference, gaps, base - own))
    print(f"lowest coverage of a tax with {samples} samples: {min(found):.3f}")
    assert min(found) >= 0.93


def test_with_one_sample_the_interval_is_clopper_pearson_and_close_to_wilson():
    ratios = []
    for passes in range(TASKS + 1):
        ours = statistics.rate([1] * passes + [0] * (TASKS - passes))
        exact, wilson = (
            stats.binomtest(passes, TASKS).proportion_ci(method=name)
            for name in ("exact", "wilson")
        )
        assert (ours.low, ours.high) == pytest.approx(exact, abs=1e-6)
        ratios.append((ours.high - ours.low) / (wilson.high - wilson.low))
    print(f"width over Wilson's: mean {np.mean(ratios):.3f}, most {max(ratios):.3f}")
    assert max(ratios) <= 1.25


def test_a_cost_ratio_interval_covers_the_truth():
    rng = np.random.default_rng(3)
    hits = 0
    for _ in range(TRIALS):
        size = rng.lognormal(0, 0.7, TASKS)
        own = zip(2 * size * rng.lognormal(0, 0.3, TASKS), rng.random(TASKS) < 0.6, strict=True)
        base = zip(
            size * rng.lognormal(0, 0.3, TASKS), rng.binomial(4, 0.9, TASKS) / 4, strict=True
        )
        hits += statistics.cost_ratio(list(own), list(base)).includes(3)
    assert hits / TRIALS >= 0.92


def test_pass_at_k_is_the_share_of_subsets_with_a_pass():
    subsets = list(itertools.combinations([1, 1, 0, 0, 0, 0, 0], 3))
    assert statistics.pass_at(3, 7, 2) == pytest.approx(np.mean([any(each) for each in subsets]))


def test_the_tasks_that_would_settle_a_gap_do_settle_it():
    gaps = [1] * 3 + [-1] + [0] * 16
    needed = statistics.tasks_to_settle(gaps)
    assert not statistics.difference(gaps * -(-needed // TASKS)).includes(0)
    assert statistics.difference(gaps * (needed // TASKS - 1)).includes(0)
    assert statistics.tasks_to_settle([1, -1, 0]) is None
