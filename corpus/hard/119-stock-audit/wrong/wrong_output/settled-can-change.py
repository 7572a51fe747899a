# Rewrites an entry, but lets a later audit change it again.
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

MOST = 10**14


@dataclass
class Entry:
    line: int
    verb: str
    quantity: int
    settled: bool = False


@dataclass
class Book:
    level: int = 0
    ordered: bool = False
    spilled: int = 0
    short: int = 0
    shipped: int = 0


class Bin:
    def __init__(self, name: str, numbers: list[int]) -> None:
        self.name = name
        self.cap, self.case, self.low, self.batch = numbers
        self.book = Book()
        self.entries: list[Entry] = []

    def perform(self, entry: Entry) -> list[str]:
        """Updates the book and returns what there is to report."""
        book, reports = self.book, []
        if entry.verb == "put":
            book.level += entry.quantity
        elif entry.verb == "take":
            book.level -= entry.quantity
        elif entry.verb == "ship":
            cases, book.level = divmod(book.level, self.case)
            book.shipped += cases
            reports.append(f"shipped {cases}")
        elif entry.verb == "arrive":
            if not book.ordered:
                return ["unexpected"]
            book.ordered = False
            book.level += self.batch
        elif entry.quantity != book.level:
            reports.append(f"adjusted {entry.quantity - book.level}")
            book.level = entry.quantity
        if book.level > self.cap:
            reports.append(f"spilled {book.level - self.cap}")
            book.spilled += book.level - self.cap
            book.level = self.cap
        if book.level < 0:
            reports.append(f"short {-book.level}")
            book.short -= book.level
            book.level = 0
        if entry.verb in ("take", "ship") and book.level < self.low and not book.ordered:
            book.ordered = True
            reports.append("ordered")
        return reports

    def summary(self) -> str:
        book = self.book
        order = "open" if book.ordered else "none"
        return f"{self.name} {book.level} {order} {book.spilled} {book.short} {book.shipped}"


class Band(NamedTuple):
    """The numbers from lo to hi that are less than `width` past `phase`, modulo the case size."""

    lo: int
    hi: int
    phase: int
    width: int


class State(NamedTuple):
    band: Band
    ordered: bool = False
    cost: int = 0


class Ramp(NamedTuple):
    """Levels from lo to hi, reached at a cost, with a drift of `value` at lo and a slope."""

    lo: int
    hi: int
    value: int = 0
    slope: int = 0
    ordered: bool = False
    cost: int = 0

    def at(self, level: int) -> int:
        return self.value + self.slope * (level - self.lo)

    def cut(self, lo: int, hi: int) -> "Ramp":
        lo = max(lo, self.lo)
        return Ramp(lo, min(hi, self.hi), self.at(lo), self.slope, self.ordered, self.cost)

    def moved(self, change: int, drift: int = 0, price: int = 0) -> "Ramp":
        lo, hi, value, slope, ordered, cost = self
        return Ramp(lo + change, hi + change, value + drift, slope, ordered, cost + price)

    def bent(self, pivot: int, sign: int, price: int) -> Iterator["Ramp"]:
        """Adds the distance from the pivot, times the sign."""
        for side, part in ((-1, self.cut(self.lo, pivot)), (1, self.cut(pivot, self.hi))):
            part = part.moved(0, sign * abs(part.lo - pivot), price)
            yield part._replace(slope=part.slope + sign * side)


def envelope(ramps: list[Ramp]) -> list[Ramp]:
    """For each level, the least cost and then the least value."""
    ahead = sorted({ramp for ramp in ramps if ramp.lo <= ramp.hi}, reverse=True)
    result, active, level = [], [], 0
    while ahead or active:
        if not active:
            level = ahead[-1].lo
        while ahead and ahead[-1].lo == level:
            active.append(ahead.pop())
        best = min(active, key=lambda ramp: (ramp.cost, ramp.at(level), ramp.slope))
        end = min(best.hi, ahead[-1].lo - 1) if ahead else best.hi
        for ramp in active:
            if ramp.cost == best.cost and ramp.slope < best.slope:
                lead = ramp.at(level) - best.at(level)
                end = min(end, level + lead // (best.slope - ramp.slope))
        part = best.cut(level, end)
        if result and (result[-1].hi, result[-1].cost) == (level - 1, part.cost):
            if all(result[-1].at(x) == part.at(x) for x in (level, end)):
                part = result.pop()._replace(hi=end)
        result.append(part)
        level = end + 1
        active = [ramp for ramp in active if ramp.hi >= level]
    return result


class Audit:
    def __init__(self, stock: Bin, weight: int) -> None:
        self.stock, self.case, self.weight = stock, stock.case, weight

    def span(self, lo: int, hi: int) -> Band:
        return Band(lo, hi, lo, self.case)

    def offset(self, band: Band, number: int) -> int:
        return (number - band.phase) % self.case

    def clip(self, band: Band, lo: int, hi: int) -> Band:
        """Both ends of the result are members, unless it is empty."""
        lo, hi = max(lo, band.lo), min(hi, band.hi)
        if self.offset(band, lo) >= band.width:
            lo += self.case - self.offset(band, lo)
        hi -= max(0, self.offset(band, hi) - band.width + 1)
        if band.width == self.case or self.offset(band, lo) + hi - lo < band.width:
            return self.span(lo, hi)
        return Band(lo, hi, band.phase, band.width)

    def minus(self, band: Band, lo: int, hi: int) -> Band:
        """Every member less every number from lo to hi."""
        width = min(self.case, band.width + hi - lo)
        return Band(band.lo - hi, band.hi - lo, band.phase - hi, width)

    def covers(self, a: State, b: State) -> bool:
        outer, inner = a.band, b.band
        if a.ordered != b.ordered or a.cost > b.cost or outer.lo > inner.lo or outer.hi < inner.hi:
            return False
        width = inner.hi - inner.lo + 1 if inner.width == self.case else inner.width
        return outer.width == self.case or self.offset(outer, inner.phase) + width <= outer.width

    def add(self, states: list[State], band: Band, ordered: bool = False, cost: int = 0) -> None:
        new = State(band, ordered, cost)
        if band.lo <= band.hi and not any(self.covers(old, new) for old in states):
            states[:] = [old for old in states if not self.covers(new, old)] + [new]

    def options(self, entry: Entry) -> list[tuple[int, int, int]]:
        """Ranges of the change in level, or of the level that a count finds, with their costs."""
        n = entry.quantity
        written, other = {
            "put": (n, (1, MOST, 1)),
            "take": (-n, (-MOST, -1, 1)),
            "count": (n, (0, self.stock.cap, self.weight)),
            "arrive": (self.stock.batch, None),
            "ship": (0, None),
        }[entry.verb]
        return [(written, written, 0)] + ([other] if other and not entry.settled else [])

    def moves(self, entry: Entry, ramp: Ramp, sign: int) -> Iterator[Ramp]:
        """An extreme drift has the level before, or the quantity, at an end of its range."""
        (written, _, _), *others = self.options(entry)
        yield ramp.cut(written, written) if entry.verb == "count" else ramp.moved(written)
        for lo, hi, price in others:
            if entry.verb == "count":
                yield from ramp.bent(written, sign, price)
                continue
            for level, change in ((ramp.lo, lo), (ramp.hi, hi)):
                yield ramp.moved(change, sign * abs(change - written), price)
                flat = Ramp(level + lo, level + hi, ramp.at(level), 0, ramp.ordered, ramp.cost)
                yield from flat.bent(level + written, sign, price)

    def images(self, verb: str, ramp: Ramp) -> Iterator[Ramp]:
        """What is left of a ramp by shipping, or by the limits of the bin."""
        cap, case = self.stock.cap, self.case
        if verb == "ship":
            first, last = ramp.lo // case, ramp.hi // case
            for cases in {first, first + 1, last - 1, last}:
                yield ramp.cut(cases * case, cases * case + case - 1).moved(-cases * case)
            return
        yield ramp.cut(0, cap)
        for wall, part in ((0, ramp.cut(ramp.lo, -1)), (cap, ramp.cut(cap + 1, ramp.hi))):
            if part.lo <= part.hi:
                value = min(part.value, part.at(part.hi))
                yield Ramp(wall, wall, value, 0, ramp.ordered, ramp.cost)

    def forward(self, sign: int) -> list[list[Ramp]]:
        """The ramps of least drift times the sign, after each number of entries."""
        pasts = [[Ramp(0, 0)]]
        for entry in self.stock.entries:
            low = self.stock.low if entry.verb in ("take", "ship") else 0
            opened, closed = [], []
            for ramp in pasts[-1]:
                if entry.verb == "arrive":
                    if not ramp.ordered:
                        continue
                    ramp = ramp._replace(ordered=False)
                for move in self.moves(entry, ramp, sign):
                    for image in self.images(entry.verb, move):
                        (opened if image.ordered else closed).append(image.cut(low, MOST))
                        if image.lo < low:
                            opened.append(image.cut(0, low - 1)._replace(ordered=True))
            pasts.append(envelope(opened) + envelope(closed))
        return pasts

    def sources(self, verb: str, band: Band) -> Iterator[Band]:
        """The numbers that end up in a band, through shipping or through the limits of the bin."""
        cap = self.stock.cap
        if verb == "ship":
            band = self.clip(band, 0, self.case - 1)
            while band.lo <= band.hi:
                end = min(band.hi, band.lo + band.width - 1 - self.offset(band, band.lo))
                yield self.clip(Band(0, cap, band.lo, end - band.lo + 1), 0, cap)
                band = self.clip(band, end + 1, band.hi)
        elif band.lo <= band.hi:
            yield band
            if verb == "take" and band.lo == 0:
                yield self.span(-MOST, 0)
            if verb in ("put", "arrive") and band.hi == cap:
                yield self.span(cap, cap + MOST)

    def targets(self, verb: str, states: list[State]) -> list[State]:
        """Undoes all of an entry but its option. `ordered` is as it was before the entry."""
        result: list[State] = []
        low = self.stock.low if verb in ("take", "ship") else 0
        for band, ordered, cost in states:
            if verb == "arrive":
                parts = [] if ordered else [(band, True)]
            elif ordered:
                parts = [(band, True), (self.clip(band, 0, low - 1), False)]
            else:
                parts = [(self.clip(band, low, MOST), False)]
            for part, before in parts:
                for source in self.sources(verb, part):
                    self.add(result, source, before, cost)
        return result

    def measure(self, bands: list[Band], start: int, length: int) -> int:
        """Counts within at most one case, ignoring the ends of the bands."""
        total, at, stop = 0, start, start + length
        while at < stop:
            run = max(band.width - self.offset(band, at) for band in bands)
            if run > 0:
                total += min(run, stop - at)
                at += run
            else:
                at += min(self.case - self.offset(band, at) for band in bands)
        return total

    def spread(self, states: list[State]) -> tuple[int, int, int]:
        """The least, the greatest and the number of the members of any band."""
        bands = [state.band for state in states]
        cuts = sorted({band.lo for band in bands} | {band.hi + 1 for band in bands})
        total = 0
        for start, stop in zip(cuts, cuts[1:]):
            if active := [band for band in bands if band.lo <= start <= band.hi]:
                cases, rest = divmod(stop - start, self.case)
                total += cases * self.measure(active, start, self.case)
                total += self.measure(active, start, rest)
        return cuts[0], cuts[-1] - 1, total

    def backward(
        self, entry: Entry, past: list[Ramp], future: list[State], best: int
    ) -> tuple[list[State], list[State]]:
        """The states before an entry with the cost still to come, and the entry's best options."""
        before: list[State] = []
        values: list[State] = []
        counts = entry.verb == "count"
        for band, ordered, cost in self.targets(entry.verb, future):
            for lo, hi, price in self.options(entry):
                if cost + price > best:
                    continue
                origin = self.clip(band, lo, hi) if counts else self.minus(band, lo, hi)
                self.add(before, self.clip(origin, 0, self.stock.cap), ordered, cost + price)
                for state in past:
                    if state.ordered == ordered and state.cost + cost + price == best:
                        meet = self.clip if counts else self.minus
                        value = meet(band, state.lo, state.hi)
                        self.add(values, self.clip(value, lo, hi))
        return before, values

    def run(self) -> list[str]:
        stock = self.stock
        pasts = self.forward(1)
        ends = pasts.pop()
        if not ends:
            return ["impossible"]
        best = min(state.cost for state in ends)
        smallest, largest = (
            sign * min(min(ramp.value, ramp.at(ramp.hi)) for ramp in ramps if ramp.cost == best)
            for sign, ramps in ((1, ends), (-1, self.forward(-1)[-1]))
        )
        levels = [State(self.span(ramp.lo, ramp.hi)) for ramp in ends if ramp.cost == best]
        least, greatest, number = self.spread(levels)
        reports = [f"level {least} {greatest} {number}"]
        future = [State(self.span(0, stock.cap), ordered) for ordered in (False, True)]
        for entry in reversed(stock.entries):
            future, values = self.backward(entry, pasts.pop(), future, best)
            if entry.verb in ("ship", "arrive"):
                continue
            least, greatest, number = self.spread(values)
            if entry.verb == "take":
                least, greatest = -greatest, -least
            if number > 1 or least != entry.quantity:
                reports.append(f"line {entry.line} {least} {greatest} {number}")
                if number == 1:
                    entry.quantity, entry.settled = least, False
        stock.book = Book()
        for entry in stock.entries:
            stock.perform(entry)
        return [f"cost {best}", f"drift {smallest} {largest}", *reversed(reports)]


def command(bins: dict[str, Bin], line: int, text: str) -> list[str]:
    verb, name, *words = text.split()
    numbers = [int(word) for word in words]
    if verb == "bin":
        if name in bins:
            return ["duplicate"]
        bins[name] = Bin(name, numbers)
        return []
    if name not in bins:
        return ["unknown"]
    stock = bins[name]
    if verb == "show":
        return [stock.summary()]
    if verb == "audit":
        return Audit(stock, numbers[0]).run()
    if verb == "count" and numbers[0] > stock.cap:
        return ["rejected"]
    entry = Entry(line, verb, numbers[0] if numbers else 0)
    stock.entries.append(entry)
    return stock.perform(entry)


def main() -> None:
    bins: dict[str, Bin] = {}
    for line, text in enumerate(sys.stdin, 1):
        for report in command(bins, line, text):
            print(line, report)
    for stock in bins.values():
        print("end", stock.summary())


main()
