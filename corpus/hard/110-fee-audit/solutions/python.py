import sys
from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import cycle, pairwise
from operator import sub
from typing import NamedTuple

# Adding this to the gross moves a primary charge by a multiple of 200, and so any share by a
# multiple of 20: an even number of every unit. No rounding changes direction.
PERIOD = 2000
# A gross is row * PERIOD + place. Lines are (amount at each place of row 0, change for each row).
ZERO = ([0] * PERIOD, 0)
GROSS = (list(range(PERIOD)), PERIOD)
# Lower than any line comes in any row.
ABSENT = -(10**19)


class Fee(NamedTuple):
    base: str
    rate: int
    rounding: str
    unit: int
    free: int
    low: int
    high: int
    unpaid: str


def flat(amount):
    return [amount] * PERIOD, 0


def minus(a, b):
    return a if b is ZERO else (list(map(sub, a[0], b[0])), a[1] - b[1])


def split(block, lines, limit):
    """Cut a block (first row, stop row, places) into parts, and tell if each is above the limit."""
    first, stop, places = block
    values, slope = lines
    own = values if len(places) == PERIOD else [values[i] for i in places]
    least, most = min(own), max(own)
    turns = ()
    if slope:
        a, b = sorted([(limit - least) // slope, (limit - most) // slope])
        turns = range(max(a, first + 1), min(b + 2, stop))
    parts = []
    for row, end in pairwise([first, *turns, stop]):
        bar = limit - row * slope
        if least <= bar < most:
            parts.append(((row, end, [i for i in places if values[i] > bar]), True))
            parts.append(((row, end, [i for i in places if values[i] <= bar]), False))
        elif parts and parts[-1][0][2] is places and parts[-1][1] == (least > bar):
            parts[-1] = (parts[-1][0][0], end, places), least > bar
        else:
            parts.append(((row, end, places), least > bar))
    return parts


@lru_cache(maxsize=64)
def share_of(fee, bases, slope):
    unit, step = fee.unit, 10 * fee.unit
    tenths = [(value - fee.free) * fee.rate for value in bases]
    if fee.rounding == "near":
        bias = step // 2 - 1
        values = [(t + bias + t // step % 2) // step * unit for t in tenths]
    else:
        bias = step - 1 if fee.rounding == "up" else 0
        values = [(t + bias) // step * unit for t in tenths]
    return values, slope * fee.rate // 10


def amounts_due(block, fee, base):
    share = None
    for part, liable in split(block, base, fee.free):
        if not liable:
            yield part, ZERO
            continue
        share = share or share_of(fee, tuple(base[0]), base[1])
        for piece, enough in split(part, share, fee.low - 1):
            if not enough:
                yield piece, flat(fee.low)
                continue
            for bit, capped in split(piece, share, fee.high):
                yield bit, flat(fee.high) if capped else share


def nets(block, fees, left, rest, primary):
    """Yield the blocks of payments that are not refused, each with its nets."""
    if not fees:
        yield block, left
        return
    fee, *later = fees
    if fee.base == "fees":
        base = minus(GROSS, rest)
    else:
        base = {"gross": GROSS, "rest": rest}.get(fee.base) or primary[int(fee.base) - 1]
    for part, due in amounts_due(block, fee, base):
        remains = minus(left, due)
        for piece, paid in [(part, True)] if due is ZERO else split(part, remains, -1):
            if paid:
                charge, after = due, remains
            elif fee.unpaid == "fail":
                continue
            else:
                charge, after = (left, ZERO) if fee.unpaid == "cut" else (ZERO, left)
            if fee.base == "gross":
                yield from nets(piece, later, after, after, [*primary, charge])
            else:
                yield from nets(piece, later, after, rest, primary)


class Zones:
    """Ranges of rows in which the net at each place is linear, with the nets sorted by slope."""

    def __init__(self, fees, rows):
        blocks = list(nets((0, rows, range(PERIOD)), fees, GROSS, GROSS, []))
        starts = sorted({0, rows}.union(*(block[:2] for block, _ in blocks)))
        zones = [{} for _ in starts]
        for (first, stop, places), (values, slope) in blocks:
            for zone in zones[bisect_left(starts, first) : bisect_left(starts, stop)]:
                if len(places) == PERIOD:
                    zone[slope] = values
                else:
                    merged = zone.setdefault(slope, [ABSENT] * PERIOD)
                    for i in places:
                        merged[i] = values[i]
        self.starts, self.zones = [], []
        for start, zone in zip(starts, zones):
            if not self.zones or zone != self.zones[-1]:
                self.starts.append(start)
                self.zones.append(zone)
        self.tops = [{slope: max(zone[slope]) for slope in zone} for zone in self.zones]
        ends = {row for start in self.starts for row in (start - 1, start)}
        self.peaks = {
            row: max((top + row * slope for slope, top in self.top(row, 0)), default=-1)
            for row in ends
        }

    def index(self, row):
        return bisect_right(self.starts, row) - 1

    def top(self, row, back):
        """For each slope, the best line of the row that lies `back` rows before a given one."""
        tops = self.tops[self.index(row - back)] if row >= back else {}
        return [(slope, top - back * slope) for slope, top in tops.items()]


def running_max(values, restarts=(False,)):
    """The greatest value so far, starting afresh wherever the repeated `restarts` say so."""
    best = ABSENT
    return [best := v if fresh or v > best else best for v, fresh in zip(values, cycle(restarts))]


def sliding_max(values, span):
    """The greatest of each `span` consecutive values: a tail of one chunk, a head of the next."""
    restarts = [True] + [False] * (span - 1)
    heads = running_max(values, restarts)[span - 1 :]
    tails = running_max(values[: len(values) // span * span][::-1], restarts)
    return [a if a > b else b for a, b in zip(heads, reversed(tails))]


class Candidates:
    """The payments of one slope in a range of rows. Each place keeps an interval of the rows."""

    def __init__(self, values, slope, first, stop):
        self.values, self.slope, self.ends = values, slope, (first, stop - 1)
        self.least = min(values)
        self.places = range(PERIOD)
        if self.least == ABSENT:
            self.places = [i for i, value in enumerate(values) if value > ABSENT]
            self.least = min(values[i] for i in self.places)
        # The (first, stop) of the places whose interval has been narrowed.
        self.whole, self.narrowed = (first, stop), {}

    def clears(self, slope, top):
        """Whether a line is too low to beat any of them."""
        return not self.places or all(
            self.least + row * self.slope > top + row * slope for row in self.ends
        )

    def keep(self, a, b, slope, lead=0):
        """Keep the rows in which a[place] + lead + row * slope is above b[place]."""
        worst, best = sorted(lead + row * slope for row in self.ends)
        self.places = [i for i in self.places if a[i] + best > b[i]]
        if worst == best:
            return
        for i in [i for i in self.places if a[i] + worst <= b[i]]:
            first, stop = self.narrowed.get(i, self.whole)
            gap = a[i] + lead - b[i]
            if slope > 0:
                self.narrowed[i] = max(first, -gap // slope + 1), stop
            else:
                self.narrowed[i] = first, min(stop, (gap - 1) // -slope + 1)

    def beat(self, slope, rivals, back=0):
        self.keep(self.values, rivals, self.slope - slope, back * slope)

    def intervals(self):
        """The places that are left, by their interval of rows."""
        if not self.narrowed:
            return {self.whole: self.places} if self.places else {}
        intervals = {}
        for i in self.places:
            intervals.setdefault(self.narrowed.get(i, self.whole), []).append(i)
        return intervals


def within_reach(values, back, reach):
    """For each place, the greatest of the values within its reach in a row `back` rows before."""
    if back == 0:
        heads = [ABSENT, *running_max(values[: min(reach, PERIOD) - 1])]
        return heads + sliding_max(values[:-1], reach) if reach < PERIOD else heads
    shift = back * PERIOD - reach
    tails = running_max(values[max(shift, 0) :][::-1])[::-1]
    return tails + [ABSENT] * shift if shift >= 0 else tails[:1] * -shift + tails[:shift]


def matches(fees, low, high, net_low, net_high, reach):
    """Cut the rows wherever either end of the reach meets a new zone, and yield what is left.

    Within reach, the best net of a place is its nearest, its farthest, or at an end of a zone.
    """
    begin, end, far = low // PERIOD, high // PERIOD + 1, reach // PERIOD
    zones = Zones(fees, end)

    @lru_cache(maxsize=64)
    def rivals(index, slope, back):
        return within_reach(zones.zones[index][slope], back, reach)

    shifts = 0, 1, max(far - 1, 0), far, far + 1
    cuts = {start + shift for start in zones.starts for shift in shifts}
    for row, stop in pairwise([begin, *sorted(c for c in cuts if begin < c < end), end]):
        peaks = [peak for at, peak in zones.peaks.items() if stop - far <= at < row]
        floors = [(0, max([net_low - 1, *peaks]))]
        if far > 1:
            floors += zones.top(row, far - 1) + zones.top(row, 1)
        for slope, top in zones.top(row, 0):
            group = Candidates(zones.zones[zones.index(row)][slope], slope, row, stop)
            for rise, floor in floors:
                if not group.clears(rise, floor):
                    group.beat(rise, [floor] * PERIOD)
            if top + max(row * slope, (stop - 1) * slope) > net_high:
                group.keep([net_high + 1] * PERIOD, group.values, -slope)
            for back in {0, far, far + 1} if reach else ():
                for rise, best in zones.top(row, back):
                    if not group.clears(rise, best):
                        group.beat(rise, rivals(zones.index(row - back), rise, back), back)
            if row == begin:
                group.keep(GROSS[0], [low - 1] * PERIOD, PERIOD)
            if stop == end:
                group.keep([high + 1] * PERIOD, GROSS[0], -PERIOD)
            yield group


def answer(fees, *question):
    count, total, ends = 0, 0, []
    for group in matches(fees, *question):
        values = group.values
        for (first, stop), places in group.intervals().items():
            if first < stop:
                n = (stop - first) * len(places)
                count += n
                total += (stop - first) * (sum(places) - sum(map(values.__getitem__, places)))
                total += n * (first + stop - 1) * (PERIOD - group.slope) // 2
                ends += first * PERIOD + places[0], (stop - 1) * PERIOD + places[-1]
    return f"{count} {min(ends)} {max(ends)} {total}" if count else "none"


def main():
    fees = []
    for line in sys.stdin:
        kind, *fields = line.split()
        if kind == "fee":
            base, rate, rounding, *numbers, unpaid = fields
            fees.append(Fee(base, int(rate), rounding, *map(int, numbers), unpaid))
        else:
            print(answer(fees, *map(int, fields)))


main()
