# Fixes only the sweeps of the months that a seal newly seals.
import sys
from dataclasses import dataclass

MOST = 10**12
DAYS = 120


@dataclass
class Entry:
    day: int
    source: int
    target: int
    amount: int  # KEEP, for a sweep
    sweep: bool = False
    live: bool = True
    moved: int = 0  # in the latest replay


class Ledger:
    def __init__(self, accounts):
        self.accounts = accounts
        self.entries = []
        self.sealed = 0
        # Rows up to `sealed` are fixed; each replay rewrites the others.
        self.fees = [[0] * (len(accounts) + 1) for _ in range(13)]
        self.ends = [None] * (DAYS + 1)
        self.reach = 0

    def negative(self, value, slope):
        """Test a sign, and note after how many steps of a search the answer changes."""
        if value < 0 and slope > 0:
            self.reach = min(self.reach, -value)
        elif value >= 0 and slope < 0:
            self.reach = min(self.reach, value + 1)
        return value < 0

    def replay(self, probe=None, direction=0):
        """Return the first (day, account) overdrawn, or None.

        A balance's slope is its change when the probe's amount takes one step in `direction`.
        """
        self.reach = 10**18
        size = len(self.accounts) + 1
        balance, slope, low = [0] * size, [0] * size, [False] * size
        by_day = [[] for _ in range(DAYS + 1)]
        for entry in self.entries:
            if entry.live:
                by_day[entry.day].append(entry)
        for day in range(1, DAYS + 1):
            for entry in by_day[day]:
                amount, change = entry.amount, direction if entry is probe else 0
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
                low[a] = low[a] or self.negative(balance[a] - minimum, slope[a])
                if day % 10 == 0:
                    month = day // 10
                    if month > self.sealed:
                        pays = low[a] and not self.negative(balance[a] - fee + credit, slope[a])
                        self.fees[month][a] = fee if pays else 0
                    balance[a] -= self.fees[month][a]
                    low[a] = False
                if self.negative(balance[a] + credit, slope[a]):
                    return day, a
            self.ends[day] = balance[:]
        return None

    def search(self, entry, direction):
        """Step the amount to the first sound one. Soundness is not monotonic in it."""
        while entry.amount >= 0 and self.replay(entry, direction):
            entry.amount += direction * self.reach

    def add(self, entry):
        self.entries.append(entry)
        if fault := self.replay():
            self.entries.pop()
            return refusal(fault)
        return f"entry {len(self.entries)}"

    def drain(self, day, source, target):
        entry = Entry(day, source, target, MOST)
        self.entries.append(entry)
        self.search(entry, -1)
        if entry.amount < 1:
            self.entries.pop()
            return "nothing"
        return f"entry {len(self.entries)} {entry.amount}"

    def edit(self, name, number, day=None):
        if number > len(self.entries) or not self.entries[number - 1].live:
            return "unknown"
        entry = self.entries[number - 1]
        if name == "trim":
            if entry.sweep:
                return "not a transfer"
            entry.amount = 0
            self.search(entry, 1)
            return f"trimmed {entry.amount}"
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
        before, self.sealed = self.sealed, max(self.sealed, month)
        for entry in self.entries:
            if entry.sweep and 10 * before < entry.day <= 10 * month:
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
