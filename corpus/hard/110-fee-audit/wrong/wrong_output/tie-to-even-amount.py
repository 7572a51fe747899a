# Breaks a tie towards an even amount instead of an even number of units.
import sys
from typing import NamedTuple

# Adding this to the gross moves a primary charge by a multiple of 200, and so any share by a
# multiple of 20: an even number of every unit. No rounding changes direction.
PERIOD = 2000
# A line is (amount now, change for each PERIOD added to the gross).
ZERO = (0, 0)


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
        units += extra + units * fee.unit % 2 > 5 * fee.unit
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
                return None
            charge = left if fee.unpaid == "cut" else ZERO
        left = minus(left, charge)
        if fee.base == "gross":
            bases |= {str(number): charge, "rest": left, "fees": minus(gross, left)}
    return left


def answer(fees, low, high, net_low, net_high):
    count, least, greatest, total = 0, high, low, 0
    for gross in range(low, low + PERIOD):
        while gross <= high:
            run = Run((high - gross) // PERIOD + 1)
            net = net_of(run, fees, (gross, PERIOD))
            if net and not run.less(net, (net_low, 0)) and not run.less((net_high, 0), net):
                n = run.length
                charged, slope = minus((gross, PERIOD), net)
                count += n
                least = min(least, gross)
                greatest = max(greatest, gross + (n - 1) * PERIOD)
                total += n * (2 * charged + (n - 1) * slope) // 2
            gross += run.length * PERIOD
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
