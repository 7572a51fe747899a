from bisect import bisect_left, bisect_right
from heapq import heappop, heappush
from itertools import pairwise
from math import gcd

TOP = 10**17


def fee(base, rate, rounding="down", unit=1, free=0, low=0, high=TOP, unpaid="cut"):
    return f"fee {base} {rate} {rounding} {unit} {free} {low} {high} {unpaid}\n"


def ask(net_low=0, net_high=TOP, low=0, high=TOP, reach=0):
    return f"ask {low} {high} {net_low} {net_high} {reach}\n"


EXAMPLES = [
    ("fee gross 1 up 1 0 3 50 fail\nask 0 1000 90 90 0\n", "2 100 101 21\n"),
    ("fee gross 1 up 1 0 3 50 fail\nask 0 1000 88 91 5\n", "4 98 102 41\n"),
    ("fee gross 1 up 1 0 3 50 fail\nask 0 100 200 300 1\n", "none\n"),
    (
        "fee gross 2 near 5 100 0 900 cut\nfee 1 2 down 1 0 0 900 cut\n"
        "ask 0 1000000000000 5000000 5000009 1000000\n",
        "10 5001080 5001089 10800\n",
    ),
]

EDGES = {
    "gross of zero": fee("gross", 3, low=4, unpaid="fail") + ask(high=9, reach=TOP),
    "no minimum within the allowance": fee("gross", 0, free=9, low=12, unpaid="fail")
    + ask(high=30, reach=3),
    "ties to an even number of units": fee("gross", 5, "near", 2) + ask(high=41),
    "limits that are not multiples": fee("gross", 3, "up", 5, 0, 7, 23) + ask(reach=2),
    "last payment": fee("gross", 20, "up", 5, unpaid="skip") + ask(low=TOP, reach=TOP),
    "net steps back": fee("gross", 3, "up", 5) * 3 + ask(7, reach=20),
    "net stays level": fee("gross", 4, "near", 5, 50)
    + fee("gross", 6, "up", 2, 50)
    + ask(49, reach=11),
    "net falls": fee("gross", 11, "near", 5, 10**15) + ask(10**14, reach=3),
    "skipped for ever by turns": fee("gross", 5, "near", 5)
    + fee("gross", 5, "near", 2, unpaid="skip")
    + fee("rest", 1, "up")
    + ask(reach=7),
    "refused for ever by turns": fee("gross", 10, "near", 5, unpaid="fail") + ask(reach=9),
    "cut fee as a base": fee("gross", 15, "up", 2, 999)
    + fee(1, 3, free=10**14, unpaid="fail")
    + ask(0, 0),
    "rest ignores secondary fees": fee("gross", 2)
    + fee("rest", 5, "up")
    + fee("rest", 5, "down", unpaid="fail")
    + ask(),
    "base hovers at the allowance": fee("gross", 10, "down", 5, 100)
    + fee("rest", 5, "up", 1, 102, 40)
    + ask(60, 101, reach=1),
    "period of a thousand": fee("gross", 3, "up") + fee(1, 3, "near", 5) + ask(12345, reach=2001),
    "period of two thousand": fee("gross", 1, "down", 5)
    + fee("gross", 1, "up", 2)
    + fee("gross", 1, "near")
    + fee("fees", 1, "near", 5)
    + fee("rest", 1, "near", 2)
    + ask(10**6, reach=10**9),
    "limits far apart": fee("gross", 3, "near", 1, 10**3, 10**5, 10**13, "skip")
    + fee("gross", 9, "up", 1, 10**7, 10**9, 10**16, "fail")
    + fee("rest", 5, "near", 5, 10**8, 10**10, 10**12, "skip")
    + ask(10**4, 10**16, reach=10**10 + 7),
    "a peak in the middle of the reach, 1": (
        "fee gross 1 up 1 113960520296 102507585924 100000000000000000 skip\n"
        "fee gross 10 down 1 453160342895 0 218355086993 fail\n"
        "ask 0 100000000000000000 0 100000000000000000 194808601685\n"
    ),
    "a peak in the middle of the reach, 2": (
        "fee gross 1 up 2 352461725190 61696809324 295010293497 cut\n"
        "fee gross 12 up 2 322009053712 0 100000000000000000 fail\n"
        "fee gross 0 near 1 316078631260 30192202099 137591355920 fail\n"
        "fee rest 5 up 1 51055201329 0 100000000000000000 cut\n"
        "ask 0 100000000000000000 0 100000000000000000 290025521592\n"
    ),
    "the farthest rivals are the best, 1": (
        "fee gross 1 down 5 46449 5866 100000000000000000 cut\n"
        "fee gross 12 up 2 41956 0 22857 cut\n"
        "fee gross 5 up 5 18851 2641 31226 fail\n"
        "ask 47700 100000000000000000 0 100000000000000000 23522\n"
    ),
    "the farthest rivals are the best, 2": (
        "fee gross 5 near 5 415784856652 39505537308 215408975609 cut\n"
        "fee gross 1 down 5 428440005134 75550013916 115652920370 cut\n"
        "ask 0 100000000000000000 0 100000000000000000 6913516014\n"
    ),
    "rounding favours a rival short of the farthest, 1": (
        "fee gross 15 up 5 273122027037 21447795680 129785584430 skip\n"
        "fee gross 3 down 5 258381818374 6195709261 238609675818 fail\n"
        "fee rest 5 up 1 28445037359 0 100000000000000000 cut\n"
        "ask 0 100000000000000000 0 100000000000000000 4441527362\n"
    ),
    "rounding favours a rival short of the farthest, 2": (
        "fee gross 15 near 5 40320 4549 32333 skip\n"
        "fee gross 1 near 2 28941 3347 26751 cut\n"
        "fee rest 2 up 1 10294 0 100000000000000000 cut\n"
        "ask 0 100000000000000000 0 100000000000000000 23119\n"
    ),
    "a jump up and then a fall, 1": (
        "fee gross 15 down 5 30291 0 9437 cut\n"
        "fee gross 0 near 1 19829 0 8265 cut\n"
        "ask 0 100000000000000000 0 100000000000000000 27795\n"
    ),
    "a jump up and then a fall, 2": (
        "fee gross 11 down 1 1000000 0 10000000 cut\n"
        "fee gross 0 up 1 0 500000 500000 skip\n"
        "ask 0 20000000 0 20000000 5000000\n"
    ),
    "a jump up and then a fall, 3": (
        "fee gross 12 near 5 1000000000007 0 5700000000003 cut\n"
        "fee rest 3 up 2 0 500000000001 600000000000 skip\n"
        "ask 0 90000000000000 0 90000000000000 3000000000777\n"
    ),
    "skipped fees multiply the pieces": (
        "fee gross 5 down 1 376798716 742091314079 4858980932649 skip\n"
        "fee gross 2 down 1 423587 768153 91945320079 skip\n"
        "fee rest 15 down 1 1550921 16990 975852168 skip\n"
        "fee rest 10 down 1 100023 337904 2844742606 skip\n"
        "fee rest 5 up 1 50526453 203206861 294012663178 skip\n"
        "ask 0 100000000000000000 50695 75254260808680 457536\n"
    ),
    "a rival below the range": (
        "fee gross 10 up 5 31754622753 0 78430038462 fail\n"
        "fee gross 5 up 5 265038801715 119917534990 263621003498 fail\n"
        "fee rest 5 up 1 180645335312 0 100000000000000000 cut\n"
        "ask 68963115202 100000000000000000 0 100000000000000000 6276395903\n"
    ),
    "a peak just in reach": fee("gross", 0, free=50000, low=9000, unpaid="skip") + ask(reach=8999),
    "a peak just out of reach": fee("gross", 1, "up", 5, 70001, 9000) + ask(reach=4000),
    "a reach of one row and a bit": fee("gross", 13, "near", 5, 10**5, 0, 3 * 10**5)
    + ask(reach=2003),
    "a level net under a falling one": fee("gross", 10, "near", 5, 10**6)
    + fee("fees", 1, "up", 2, 10**7, 0, 10**5)
    + ask(reach=23),
}


def amount(rng, scale):
    return rng.choice([rng.randint(0, 60), rng.randint(0, scale), rng.randint(0, scale // 10)])


def random_schedule(rng, scale):
    primary = rng.randint(1, 3)
    cuts = sorted(rng.randint(0, 10) for _ in range(primary - 1))
    # Rates that add up to the whole payment leave a net that only rounding moves.
    level = [b - a for a, b in zip([0, *cuts], [*cuts, 10], strict=True)]
    rates = level if rng.random() < 0.4 else [rng.choice([1, 2, 3, 5, 7, 12]) for _ in level]
    bases = ["gross"] * primary
    for _ in range(rng.randint(1, 2)):
        bases.append(rng.choice(["rest", "rest", "fees", rng.randint(1, primary)]))
        rates.append(rng.choice([0, 1, 2, 4, 5, 5, 10, 15]))
    text = ""
    for base, rate in zip(bases, rates, strict=True):
        low = rng.choice([0, 0, amount(rng, scale // 10)])
        text += fee(
            base,
            rate,
            rng.choice(["down", "up", "near"]),
            rng.choice([1, 1, 2, 5]),
            rng.choice([0, rng.randint(0, 60), amount(rng, scale)]),
            low,
            rng.choice([TOP, TOP, min(TOP, low + amount(rng, scale))]),
            rng.choice(["cut", "skip", "skip", "fail"]),
        )
    return text


def valleys(rng, scale):
    """Fees that set in one by one, so that the net drops or falls and then recovers."""
    text = ""
    for _ in range(rng.randint(2, 3)):
        low = rng.choice([0, rng.randint(0, scale // 8)])
        text += fee(
            "gross",
            rng.choice([0, 1, 2, 3, 5, 10, 12, 15]),
            rng.choice(["down", "up", "near"]),
            rng.choice([1, 2, 5, 5]),
            rng.randint(0, scale // 2),
            low,
            rng.choice([TOP, low + rng.randint(0, scale // 3)]),
            rng.choice(["cut", "skip", "fail"]),
        )
    if rng.random() < 0.3:
        text += fee("rest", rng.choice([2, 5]), "up", 1, rng.randint(0, scale // 4))
    reach = rng.randint(1, scale // rng.choice([3, 10, 40]))
    return text + ask(low=rng.choice([0, 0, rng.randint(0, scale // 2)]), reach=reach)


def generate(rng):
    for scale in [300, 10**4, 10**9, TOP] * 2:
        reach = rng.choice([rng.randint(1, 30), rng.randint(1, 5000), amount(rng, scale)])
        yield random_schedule(rng, scale) + ask(rng.randint(0, 9), reach=reach)
    for scale in [10**5, 10**9, TOP] * 2:
        yield valleys(rng, scale)


def parse_fee(line):
    _, base, rate, rounding, unit, free, low, high, unpaid = line.split()
    return base, int(rate), rounding, int(unit), int(free), int(low), int(high), unpaid


def pay(fees, gross):
    """The net, or None if refused, and the outcome of every comparison on the way."""
    left, primary, path = gross, [], []
    for base, rate, rounding, unit, free, low, high, unpaid in fees:
        if base == "gross":
            value = gross
        elif base == "fees":
            value = sum(primary)
        elif base == "rest":
            value = gross - sum(primary)
        else:
            value = primary[int(base) - 1]
        due = 0
        path.append(value > free)
        if value > free:
            units, extra = divmod((value - free) * rate, 10 * unit)
            if rounding == "up":
                units += extra > 0
            elif rounding == "near":
                units += extra > 5 * unit or (extra == 5 * unit and units % 2 == 1)
            path += [units * unit < low, units * unit > high]
            due = min(max(units * unit, low), high)
        path.append(due > left)
        if due > left:
            if unpaid == "fail":
                return None, path
            due = left if unpaid == "cut" else 0
        left -= due
        if base == "gross":
            primary.append(due)
    return left, path


def is_period(fees, step):
    """Whether adding step to the gross moves every share by a whole number of rounding cycles."""
    common = step
    for base, rate, rounding, unit, *_ in fees:
        tenths = rate * (step if base == "gross" else common)
        if tenths % (10 * unit * (2 if rounding == "near" else 1)):
            return False
        if base == "gross":
            common = gcd(common, tenths // 10)
    return True


def pieces(fees, step, limit):
    """For each remainder, the ranges (first gross, last gross, first net, slope) of linear net.

    Two payments a whole number of steps apart that take the same path share it with all those
    between them. Where one remainder changed path is a good guess for the next, but only a guess.
    """
    guesses = []
    for start in range(step):

        def probe(row, start=start):
            net, path = pay(fees, start + row * step)
            return row, -1 if net is None else net, path

        found, pending = [], [(probe(0), probe(limit // step + 1))]
        while pending:
            left, right = (i, net_i, path_i), (j, net_j, path_j) = pending.pop()
            if path_i != path_j:
                k = next((k for k in guesses if i <= k < j), (i + j) // 2)
                before, after = probe(k), probe(k + 1)
                pending += [(after, right), (left, before)]
                if before[2] != after[2] and k not in guesses:
                    guesses.append(k)
            else:
                if found and found[-1][2] == path_i:
                    i, net_i, _ = found.pop()[0]
                found.append(((i, net_i, path_i), (j, net_j), path_i))
        yield [
            (start + i * step, start + j * step, net_i, (net_j - net_i) // max(1, j - i))
            for (i, net_i, _), (j, net_j), _ in found
        ]


def best_by_slope(lines, span):
    """For each window of span lines, the greatest value that each slope has in it."""
    heaps = {}
    for stop in range(len(lines) + 1):
        if stop >= span:
            for heap in heaps.values():
                while heap and heap[0][1] < stop - span:
                    heappop(heap)
            yield [(-heap[0][0], slope) for slope, heap in heaps.items() if heap]
        if stop < len(lines):
            heappush(heaps.setdefault(lines[stop][1], []), (-lines[stop][0], stop))


def matches(fees, low, high, net_low, net_high, reach):
    """Yield (count, least gross, greatest gross, total charged) for groups of matching payments."""
    step = next(n for n in range(1, 2001) if is_period(fees, n))
    table = list(pieces(fees, step, high + step))
    firsts = [[piece[0] for piece in row] for row in table]

    def line(gross):
        if gross < 0:
            return -1, 0
        first, _, net, slope = table[gross % step][bisect_right(firsts[gross % step], gross) - 1]
        return net + (gross - first) // step * slope, slope

    # Rows of step payments are cut apart wherever either end of the reach is near a change of path.
    # Between two cuts, each rival is a linear condition on the row.
    corners = sorted({end for row in table for piece in row for end in piece[:2]})
    heights = [line(gross)[0] for gross in corners]
    rows, span = (high - low) // step + 1, min(reach, step)
    rough = {(gross + shift - low) // step for gross in corners for shift in (0, reach)}
    cuts = {0, rows} | {row + d for row in rough for d in range(-1, 3) if 0 < row + d < rows}
    for row, stop in pairwise(sorted(cuts)):
        start = low + row * step
        inner = heights[bisect_left(corners, start + step - reach) : bisect_left(corners, start)]
        floor = max(net_low - 1, max(inner, default=-1))
        near = [line(g) for g in range(start - span, start + step)]
        far = [line(g) for g in range(start - reach, start - reach + span + step)]
        windows = zip(best_by_slope(near, span), best_by_slope(far, span), strict=True)
        for i, (nearest, farthest) in zip(range(step), windows, strict=False):
            gross, (net, slope) = start + i, near[span + i]
            gaps = [
                (net - value, slope - rise) for value, rise in [*nearest, *farthest, (floor, 0)]
            ]
            first, last = 0, min(stop - row - 1, (high - gross) // step)
            for gap, rise in [*gaps, (net_high + 1 - net, -slope)]:
                if rise > 0:
                    first = max(first, -gap // rise + 1)
                elif rise < 0:
                    last = min(last, (gap - 1) // -rise)
                elif gap <= 0:
                    last = -1
            if first <= last:
                count = last - first + 1
                total = count * (2 * (gross - net) + (first + last) * (step - slope)) // 2
                yield count, gross + first * step, gross + last * step, total


def oracle(data: bytes) -> str:
    *schedule, question = data.decode().splitlines()
    fees = [parse_fee(line) for line in schedule]
    groups = list(matches(fees, *map(int, question.split()[1:])))
    if not groups:
        return "none\n"
    count, least, greatest, total = zip(*groups, strict=True)
    return f"{sum(count)} {min(least)} {max(greatest)} {sum(total)}\n"
