import sys
from bisect import bisect_left, bisect_right
from collections import deque
from operator import itemgetter
from typing import NamedTuple

# Adding this to the gross moves a primary charge by a multiple of 200, and so any share by a
# multiple of 20: an even number of every unit. No rounding changes direction.
PERIOD = 2000
# A line is (amount now, change for each PERIOD added to the gross).
ZERO = (0, 0)
# The net of a refused payment, or of a gross below 0.
REFUSED = (-1, 0)
# The ends of pieces are searched in blocks of this many.
BLOCK = 256


class Fee(NamedTuple):
    base: str
    rate: int
    rounding: str
    unit: int
    free: int
    low: int
    high: int
    unpaid: str


class Run:
    """Payments PERIOD apart, shortened until every comparison made holds for all of them."""

    def __init__(self, length):
        self.length = length

    def less(self, a, b):
        if a[1] == b[1] or self.length == 1:
            return a[0] < b[0]
        gap, slope = b[0] - a[0], b[1] - a[1]
        if gap > 0 and slope < 0:
            self.length = min(self.length, (gap - 1) // -slope + 1)
        elif gap <= 0 and slope > 0:
            self.length = min(self.length, -gap // slope + 1)
        return gap > 0


def minus(a, b):
    return a[0] - b[0], a[1] - b[1]


def amount_due(run, fee, base):
    if not run.less((fee.free, 0), base):
        return ZERO
    units, extra = divmod((base[0] - fee.free) * fee.rate, 10 * fee.unit)
    if fee.rounding == "up":
        units += extra > 0
    elif fee.rounding == "near":
        units += extra + units % 2 > 5 * fee.unit
    share = (units * fee.unit, base[1] * fee.rate // 10)
    if run.less(share, (fee.low, 0)):
        return fee.low, 0
    return (fee.high, 0) if run.less((fee.high, 0), share) else share


def net_of(run, fees, gross):
    left = gross
    bases = {"gross": gross}
    for number, fee in enumerate(fees, 1):
        charge = amount_due(run, fee, bases[fee.base])
        if run.less(left, charge):
            if fee.unpaid == "fail":
                return REFUSED
            charge = left if fee.unpaid == "cut" else ZERO
        left = minus(left, charge)
        if fee.base == "gross":
            bases |= {str(number): charge, "rest": left, "fees": minus(gross, left)}
    return left


class Nets:
    """The nets of all payments up to a limit, as linear pieces for each remainder."""

    def __init__(self, fees, limit):
        self.starts, self.lines, corners = [], [], {}
        for gross in range(PERIOD):
            starts, lines = [gross], []
            while gross <= limit:
                run = Run((limit - gross) // PERIOD + 1)
                net, slope = net_of(run, fees, (gross, PERIOD))
                corners[gross] = net
                gross += run.length * PERIOD
                corners[gross - PERIOD] = net + slope * (run.length - 1)
                starts.append(gross)
                lines.append((net, slope))
            self.starts.append(starts)
            self.lines.append(lines)
        self.corners = sorted(corners)
        self.heights = [corners[gross] for gross in self.corners]
        self.tops = [max(self.heights[i : i + BLOCK]) for i in range(0, len(corners), BLOCK)]

    def piece(self, gross, now):
        """For a gross met in row `now`: the row that ends its piece, and its line as of row 0."""
        if gross < 0:
            return now - gross // PERIOD, *REFUSED
        starts = self.starts[gross % PERIOD]
        i = bisect_right(starts, gross) - 1
        net, slope = self.lines[gross % PERIOD][i]
        began = now - (gross - starts[i]) // PERIOD
        return now + (starts[i + 1] - gross) // PERIOD, net - began * slope, slope

    def peak(self, first, stop):
        """The greatest net at an end of a piece, from one gross up to another."""
        i, j = bisect_left(self.corners, first), bisect_left(self.corners, stop)
        a, b = i // BLOCK + 1, j // BLOCK
        if a >= b:
            return max(self.heights[i:j], default=-1)
        return max(self.heights[i : a * BLOCK] + self.tops[a:b] + self.heights[b * BLOCK : j])


class Window:
    """Consecutive payments that move forward by whole rows."""

    def __init__(self, nets, first, count):
        self.nets, self.first, self.pieces = nets, first, [(0,)] * count

    def lines(self, run, now):
        """Their nets in row `now`. The run is cut to where all of them stay linear."""
        self.pieces = [
            piece if piece[0] > now else self.nets.piece(gross, now)
            for gross, piece in enumerate(self.pieces, self.first + now * PERIOD)
        ]
        run.length = min(run.length, min(map(itemgetter(0), self.pieces)) - now)
        return [(net + now * slope, slope) for _, net, slope in self.pieces]


def survivors(run, row, places, rivals, span):
    """Those places i whose net is above all of rivals[i : i + span]."""
    kept, queue, seen = [], deque(), 0
    for i in places:
        if seen < i:
            seen = i
        while seen < i + span:
            while queue and not run.less(rivals[seen], rivals[queue[-1]]):
                queue.pop()
            queue.append(seen)
            seen += 1
        while queue and queue[0] < i:
            queue.popleft()
        if not queue or run.less(rivals[queue[0]], row[i]):
            kept.append(i)
    return kept


def answer(fees, low, high, net_low, net_high, reach):
    """Take rows of PERIOD payments, each with the run of later rows that go the same way.

    Within reach, the best net of a remainder is its nearest, its farthest, or at an end of a piece.
    """
    nets = Nets(fees, high + PERIOD)
    span = min(reach, PERIOD)
    nearest = Window(nets, low - span, span + PERIOD)
    farthest = Window(nets, low - reach, span + PERIOD)
    now, count, least, greatest, total = 0, 0, high, low, 0
    while low <= high:
        run = Run(max(1, (high + 1 - low) // PERIOD))
        near = nearest.lines(run, now)
        row = near[span:]
        above, below = (net_low - 1, 0), (net_high + 1, 0)
        places = range(min(PERIOD, high + 1 - low))
        places = [i for i in places if run.less(above, row[i]) and run.less(row[i], below)]
        places = survivors(run, row, places, near, span)
        if places and reach > PERIOD:
            far = farthest.lines(run, now)
            peak = nets.peak(low + run.length * PERIOD - reach, low), 0
            places = [i for i in places if run.less(peak, row[i])]
            places = survivors(run, row, places, far, span)
        n = run.length
        if places:
            count += n * len(places)
            least = min(least, low + places[0])
            greatest = low + places[-1] + (n - 1) * PERIOD
            charged = sum(low + i - row[i][0] for i in places)
            slope = sum(PERIOD - row[i][1] for i in places)
            total += n * (2 * charged + (n - 1) * slope) // 2
        now += n
        low += n * PERIOD
    return f"{count} {least} {greatest} {total}" if count else "none"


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
