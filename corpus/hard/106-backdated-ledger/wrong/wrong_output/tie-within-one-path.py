# Breaks a tie between pairs only within one history.
import sys
from dataclasses import dataclass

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
    if bound >= region[slope]:
        return region
    part = region | {slope: bound}
    return part if corner(part) else None


class Ledger:
    def __init__(self, accounts):
        self.accounts = accounts
        self.entries = []
        self.sealed = 0
        # Rows up to `sealed` are fixed; each replay rewrites the others.
        self.fees = [[0] * (len(accounts) + 1) for _ in range(13)]
        self.ends = [None] * (DAYS + 1)
        # The part of a search that the replay follows, and its turn at each fork.
        self.region, self.path, self.depth, self.best = None, [], 0, None

    def negative(self, value, slope):
        """Test a sign. Where it depends on the unknowns, take the turn that the path gives."""
        if not slope:
            return value < 0
        below = narrowed(self.region, slope, -value - 1)
        above = narrowed(self.region, -slope, value)
        if not below or not above:
            return not above
        if self.depth == len(self.path):
            self.path.append(False)
        turn = self.path[self.depth] != (slope > 0)
        self.depth += 1
        self.region = below if turn else above
        return turn

    def overdrawn(self, value, slope):
        """Keep only the part of the region that is not."""
        if not slope:
            return value < 0
        self.region = narrowed(self.region, -slope, value)
        return not self.region

    def replay(self):
        """Return the first (day, account) overdrawn, or None."""
        size = len(self.accounts) + 1
        balance, slope = [0] * size, [0] * size
        lows = [{} for _ in range(size)]  # the month's least closing balance for each slope
        by_day = [[] for _ in range(DAYS + 1)]
        for entry in self.entries:
            if entry.live:
                by_day[entry.day].append(entry)
        for day in range(1, DAYS + 1):
            if not by_day[day] and day % 10 > 1:
                self.ends[day] = self.ends[day - 1]
                continue
            for entry in by_day[day]:
                amount, change = entry.amount, entry.slope
                if entry.sweep:
                    amount, change = balance[entry.source] - entry.amount, slope[entry.source]
                    if self.negative(amount, change):
                        amount = change = 0
                entry.moved = amount
                balance[entry.source] -= amount
                balance[entry.target] += amount
                slope[entry.source] -= change
                slope[entry.target] += change
            for a, (fee, minimum, credit) in enumerate(self.accounts, 1):
                lows[a][slope[a]] = min(balance[a], lows[a].get(slope[a], balance[a]))
                if day % 10 == 0:
                    month = day // 10
                    if month > self.sealed:
                        low = any(self.negative(b - minimum, s) for s, b in lows[a].items())
                        pays = low and not self.negative(balance[a] - fee + credit, slope[a])
                        self.fees[month][a] = fee if pays else 0
                    balance[a] -= self.fees[month][a]
                    lows[a] = {}
                if self.overdrawn(balance[a] + credit, slope[a]):
                    return day, a
            if self.best and corner(self.region)[0] >= self.best[0]:
                return day, 0
            self.ends[day] = balance[:]
        return None

    def search(self, probes, most):
        """Add to the probes' amounts the least sound unknowns, whose sum is at most `most`.

        Soundness is not monotonic in them, so every path through the forks is replayed.
        """
        whole = dict.fromkeys(range(-4, 5), most) | {-X: 0, -Y: 0}
        if len(probes) == 1:
            whole[Y] = 0
        while True:
            self.region, self.depth = whole, 0
            if not self.replay():
                self.best = corner(self.region)
            del self.path[self.depth :]
            while self.path and self.path[-1]:
                self.path.pop()
            if not self.path:
                break
            self.path[-1] = True
        total, x = self.best or (0, 0)
        for entry, unknown in zip(probes, (x, total - x)):
            entry.amount += unknown if entry.slope > 0 else -unknown
            entry.slope = 0
        found, self.best = self.best, None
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
