import sys
from dataclasses import dataclass
from heapq import heappop, heappush

MOST = 10**12
DAYS = 120
# A search has two unknowns, x and y. A balance holds each of them -1, 0 or 1 times, so its slope
# is one number from -4 to 4, in balanced ternary.
X, Y = 1, 3


@dataclass
class Entry:
    day: int
    source: int
    target: int
    amount: int  # KEEP, for a sweep
    sweep: bool = False
    live: bool = True
    slope: int = 0  # during a search
    moved: int = 0  # in the latest replay


def corner(region):
    """The least (x + y, x) in a region, or None. A region has an upper bound for each slope.

    Sweeps only merge slopes, so no history tests both x + y and y - x, and the corner is whole.
    """
    x, y = -region[-X], -region[-Y]
    total = max(-region[-X - Y], x + y, 2 * x - region[X - Y], 2 * y - region[Y - X])
    x = max(x, total - region[Y], (total - region[Y - X] + 1) // 2)
    y = total - x
    inside = x <= region[X] and -y <= region[-Y] and x - y <= region[X - Y]
    return (total, x) if inside and total <= region[X + Y] else None


def narrowed(region, slope, bound):
    """The part of a region in which the unknowns of a slope come to at most `bound`, or None."""
    if not slope:
        return region if bound >= 0 else None
    if bound >= region[slope]:
        return region
    part = region | {slope: bound}
    return part if corner(part) else None


def least_sound(tests, whole, size):
    """The least sound (x + y, x) in a region, or None.

    Soundness is not monotonic, so a region splits wherever a test cuts it. The part with the least
    corner goes on, and the first to pass every test holds the answer.
    """
    # Parts are disjoint, so their corners never tie.
    heap = [(corner(whole), whole, 0, [0] * size, [0] * size, [False] * size)]
    while heap:
        least, region, start, shift, tilt, low = heappop(heap)
        for at in range(start, len(tests)):
            kind, a, value, slope, detail = tests[at]
            if kind == "low" and low[a] or kind == "fee" and not low[a]:
                continue
            value, slope = value + shift[a], slope + tilt[a]
            above = narrowed(region, -slope, value)
            cut = above and above is not region
            if cut:
                below = kind != "solvent" and narrowed(region, slope, -value - 1)
                if below:
                    heappush(heap, (corner(below), below, at, shift[:], tilt[:], low[:]))
                region = above
            if kind == "solvent":
                if not above:
                    break
            elif kind == "low":
                low[a] = not above
            elif kind == "fee":
                shift[a] -= detail if above else 0
                low[a] = False
            elif above:
                shift[a] -= value
                shift[detail] += value
                tilt[a] -= slope
                tilt[detail] += slope
            if cut and (moved := corner(region)) != least:
                heappush(heap, (moved, region, at + 1, shift, tilt, low))
                break
        else:
            return least
    return None


class Ledger:
    def __init__(self, accounts):
        self.accounts = accounts
        self.entries = []
        self.sealed = 0
        # Rows up to `sealed` are fixed; each replay rewrites the others.
        self.fees = [[0] * (len(accounts) + 1) for _ in range(13)]
        self.ends = [None] * (DAYS + 1)

    def by_day(self):
        days = [[] for _ in range(DAYS + 1)]
        for entry in self.entries:
            if entry.live:
                days[entry.day].append(entry)
        return days

    def replay(self):
        """Return the first (day, account) overdrawn, or None."""
        balance = [0] * (len(self.accounts) + 1)
        low = set()
        for day, entries in enumerate(self.by_day()[1:], 1):
            for entry in entries:
                entry.moved = entry.amount
                if entry.sweep:
                    entry.moved = max(0, balance[entry.source] - entry.amount)
                balance[entry.source] -= entry.moved
                balance[entry.target] += entry.moved
            for a, (fee, minimum, credit) in enumerate(self.accounts, 1):
                if balance[a] < minimum:
                    low.add(a)
                if day % 10 == 0:
                    month = day // 10
                    if month > self.sealed:
                        pays = a in low and balance[a] - fee >= -credit
                        self.fees[month][a] = fee if pays else 0
                    balance[a] -= self.fees[month][a]
                    low.discard(a)
                if balance[a] < -credit:
                    return day, a
            self.ends[day] = balance[:]
        return None

    def tests(self):
        """List the signs that decide a history, as (kind, account, value, slope, target or fee).

        Values count transfers and sealed fees only; a search adds its sweeps and other fees.
        """
        size = len(self.accounts) + 1
        balance, slope = [0] * size, [0] * size
        lows = [{} for _ in range(size)]  # the least untested closing balance for each slope
        tests = []

        def test_closings(a, day):
            _, minimum, credit = self.accounts[a - 1]
            for s, least in lows[a].items():
                tests.append(("solvent", a, least + credit, s, None))
                if day > 10 * self.sealed:
                    tests.append(("low", a, least - minimum, s, None))
            lows[a] = {}

        # Nothing can overdraw an account after the last entry and the last sealed fee.
        last = max(10 * self.sealed, *(entry.day for entry in self.entries if entry.live))
        for day, entries in enumerate(self.by_day()[1 : last + 1], 1):
            for entry in entries:
                source, target = entry.source, entry.target
                if entry.sweep:
                    for a in {source, target} - {0}:
                        test_closings(a, day)
                    excess = balance[source] - entry.amount
                    tests.append(("sweep", source, excess, slope[source], target))
                else:
                    balance[source] -= entry.amount
                    balance[target] += entry.amount
                    slope[source] -= entry.slope
                    slope[target] += entry.slope
            for a, (fee, _, credit) in enumerate(self.accounts, 1):
                if day % 10 == 0 and day <= 10 * self.sealed:
                    balance[a] -= self.fees[day // 10][a]
                lows[a][slope[a]] = min(balance[a], lows[a].get(slope[a], balance[a]))
                if day % 10 == 0 or day == last:
                    test_closings(a, day)
                if day % 10 == 0 and 10 * self.sealed < day < last:
                    tests.append(("fee", a, balance[a] - fee + credit, slope[a], fee))
        while tests[-1][0] != "solvent":
            tests.pop()
        return tests

    def search(self, probes, most):
        """Add to the probes' amounts the least sound unknowns, whose sum is at most `most`."""
        whole = dict.fromkeys(range(-4, 5), most) | {-X: 0, -Y: 0}
        if len(probes) == 1:
            whole[Y] = 0
        found = least_sound(self.tests(), whole, len(self.accounts) + 1)
        total, x = found or (0, 0)
        for entry, unknown in zip(probes, (x, total - x)):
            entry.amount += unknown if entry.slope > 0 else -unknown
            entry.slope = 0
        return found

    def add(self, entry):
        self.entries.append(entry)
        if fault := self.replay():
            self.entries.pop()
            return refusal(fault)
        return f"entry {len(self.entries)}"

    def drain(self, day, source, target):
        entry = Entry(day, source, target, MOST, slope=-X)
        self.entries.append(entry)
        if not self.search([entry], MOST - 1):
            self.entries.pop()
            return "nothing"
        return f"entry {len(self.entries)} {entry.amount}"

    def known(self, number):
        return number <= len(self.entries) and self.entries[number - 1].live

    def lessen(self, label, numbers):
        if not all(map(self.known, numbers)):
            return "unknown"
        probes = [self.entries[number - 1] for number in numbers]
        if any(entry.sweep for entry in probes):
            return "not a transfer"
        most = sum(entry.amount for entry in probes)
        for entry, slope in zip(probes, (X, Y)):
            entry.amount, entry.slope = 0, slope
        self.search(probes, most)
        return " ".join([label, *(str(entry.amount) for entry in probes)])

    def edit(self, name, number, day=None):
        if not self.known(number):
            return "unknown"
        entry = self.entries[number - 1]
        old_day = entry.day
        if name == "void":
            entry.live = False
        else:
            entry.day = day
        if fault := self.replay():
            entry.live, entry.day = True, old_day
            return refusal(fault)
        return "ok"

    def seal(self, month):
        self.replay()
        total = sum(sum(row) for row in self.fees[self.sealed + 1 : month + 1])
        self.sealed = max(self.sealed, month)
        for entry in self.entries:
            if entry.sweep and entry.day <= 10 * month:
                entry.sweep, entry.amount = False, entry.moved
        return f"sealed {total}"


def refusal(fault):
    return f"refused {fault[0]} {fault[1]}"


def main():
    lines = [line.split() for line in sys.stdin.read().splitlines()]
    count = int(lines[0][0])
    ledger = Ledger([tuple(map(int, line)) for line in lines[1 : count + 1]])
    for name, *words in lines[count + 1 :]:
        args = [int(word) for word in words]
        if name in ("post", "sweep"):
            print(ledger.add(Entry(*args, sweep=name == "sweep")))
        elif name == "drain":
            print(ledger.drain(*args))
        elif name in ("trim", "pare"):
            print(ledger.lessen("trimmed" if name == "trim" else "pared", args))
        elif name == "seal":
            print(ledger.seal(*args))
        elif name == "balance":
            ledger.replay()
            print("balance", ledger.ends[args[1]][args[0]])
        else:
            print(ledger.edit(name, *args))
    ledger.replay()
    for a in range(1, count + 1):
        print("account", a, ledger.ends[DAYS][a], sum(row[a] for row in ledger.fees))


main()
