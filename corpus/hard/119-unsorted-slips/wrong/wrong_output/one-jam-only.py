import sys
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from math import gcd

NEVER = 2 * 10**9


def floor_sum(count: int, start: int, step: int, modulus: int) -> int:
    """The sum of (start + k * step) // modulus for k below count."""
    total = 0
    while count > 0:
        total += start // modulus * count + step // modulus * (count * (count - 1) // 2)
        step %= modulus
        count, start = divmod(start % modulus + step * count, modulus)
        step, modulus = modulus, step
    return total


def first_hit(start: int, step: int, modulus: int, most: int) -> int:
    """The least k with (start + k * step) % modulus at most `most`, or NEVER."""
    start, step = start % modulus, step % modulus
    if start <= most or not step or most < 0:
        return 0 if start <= most else NEVER
    wraps = 1 + first_hit(most - start + modulus, modulus, step, most)
    return NEVER if wraps > NEVER else -((start - wraps * modulus) // step)


def hull(count: int, start: int, step: int, modulus: int, upper: bool) -> list[int]:
    """Some k below count that include the hull corners of (k, (start + k * step) // modulus)."""
    start, step = start % modulus, step % modulus
    top, rise = (start + step * (count - 1)) // modulus, modulus - start + step - 1
    rows = hull(top, rise, modulus, step, not upper) if top else []
    return [0, count - 1, *((rise + row * modulus) // step - (not upper) for row in rows)]


def least_residue(count: int, start: int, step: int, modulus: int) -> int:
    """The least (start + k * step) % modulus for k below count, or NEVER."""
    corners = hull(count, start, step, modulus, True) if count > 0 else []
    return min(((start + k * step) % modulus for k in corners), default=NEVER)


class Pile:
    """A jam is a level at which neither slip fits. A stretch is a part of a run with no loss."""

    def __init__(self, cap: int, level: int, puts: int, a: int, takes: int, b: int) -> None:
        self.cap, self.level, self.puts, self.a, self.takes, self.b = cap, level, puts, a, takes, b
        self.net, self.period = level + puts * a - takes * b, a // gcd(a, b)
        self.first, self.empty, self.full = map(self.jam, (level, 0, cap))

    def mirror(self) -> "Pile":
        return Pile(self.cap, self.cap - self.level, self.takes, self.b, self.puts, self.a)

    def jam(self, level: int) -> tuple[int, int, int, int]:
        """The puts and takes from a level to a jam, and what a take lacks or a put spills there."""
        both = self.a + self.b - self.cap
        takes = first_hit(level - self.cap - 1, -self.b, self.a, both - 2)
        if takes == NEVER:
            return NEVER, NEVER, 0, 0
        puts, room = divmod(self.cap - level + takes * self.b, self.a)
        return puts, takes, both - self.a + room, self.a - room

    def losses(self, lo: int, hi: int) -> Iterator[tuple[int, int]]:
        """(spilled, short) of good runs whose last jam is no spill, moved into lo to hi."""
        first, empty, full = self.first, self.empty, self.full
        # For puts and for takes: how many are left, and how many a stretch from 0 or CAP uses.
        p, pu, pv = self.puts - first[0] - 1, empty[0], full[0] + 1
        q, qu, qv = self.takes - first[1] - 1, empty[1] + 1, full[1]
        if min(p, q) < 0:
            yield max(0, self.net - hi), max(0, lo - self.net)
            return
        axes, stop = ((p, pu, pv), (q, qu, qv)), min(p // pv, q // qv if qv else NEVER) + 1

        def run(spills: int, opens: int) -> tuple[tuple[int, int], tuple]:
            """The loss if so many jams spill, `opens` of them first, and its linear piece."""
            left, u, v = axis = axes[(p - spills * pv) * qu >= (q - spills * qv) * pu]
            shorts = (left - spills * v) // u
            turns = min(shorts, spills - opens)
            short = (1 - opens) * first[2] + (shorts - turns) * empty[2] + (turns + opens) * full[2]
            spilled = opens * first[3] + turns * empty[3] + (spills - opens - turns) * full[3]
            end = self.net + short - spilled
            piece = axis, spills > 0 and not opens + shorts, turns == shorts, end < lo, end > hi
            return (spilled + max(0, end - hi), short + max(0, lo - end)), piece

        for opens in (0, 1):
            at = opens
            while at < stop:
                (left, u, v), void, *_ = piece = run(at, opens)[1]
                count = bisect_left(range(at, stop), True, key=lambda n: run(n, opens)[1] != piece)
                for upper in () if void else (False, True):
                    for k in hull(count, left - at * v, -v, u, upper):
                        yield run(at + k, opens)[0]
                at += count

    def least(self, lo: int, hi: int) -> tuple[int, int]:
        mirrored = self.mirror().losses(self.cap - hi, self.cap - lo)
        losses = [*self.losses(lo, hi), *(loss[::-1] for loss in mirrored)]
        return min(losses, key=lambda loss: (sum(loss), loss))

    def emptied(self) -> Iterator[int]:
        """The least loss of a run that ends at 0, if any. Backwards, it must reach CAP first."""
        cap, a, b = self.cap, self.a, self.b
        back = Pile(cap, 0, self.takes, b, self.puts, a)
        takes, puts, _, spill = back.empty
        needed = -(-cap // b)
        over = least_residue(min(self.takes, takes) - needed + 1, needed * b - cap, b, a)
        if takes < self.takes and puts < self.puts:
            if over > 0:
                back = Pile(cap, cap, self.takes - takes - 1, b, self.puts - puts, a)
            yield (spill if over > 0 else 0) + sum(back.least(self.level, self.level))
        elif self.net <= 0:
            yield -self.net
        elif over < NEVER:
            yield self.net + 2 * over

    def descent(self, end: int) -> int:
        """The fewest takes of a stretch from CAP to the level, or NEVER."""
        needed = -((end - self.cap) // self.b)
        takes = needed + first_hit(self.cap - end - needed * self.b, -self.b, self.a, 0)
        return takes if takes <= min(self.takes, self.full[1]) else NEVER

    def endings(self, end: int) -> Iterator[int]:
        """The least loss for the level, with no loss at all, or last full, or last empty."""
        if not 0 <= end <= self.cap:
            return
        if self.net == end and self.takes <= self.first[1]:
            yield 0
        for pile, level in ((self, end), (self.mirror(), self.cap - end)):
            takes = pile.descent(level)
            puts = (level - self.cap + takes * pile.b) // pile.a
            if takes < NEVER and puts <= pile.puts:
                rest = pile.puts - puts, pile.a, pile.takes - takes, pile.b
                yield from Pile(self.cap, pile.level, *rest).mirror().emptied()

    def below(self) -> int:
        """How many levels below `net` runs end with."""
        cap, a, b, period = self.cap, self.a, self.b, self.period
        top = max(-1, min(cap, self.net - 1))

        def levels(base: int, first: int, last: int) -> int:
            """Count base + i * A - j * B from 0 to top, for any i and j from first to last."""
            total = 0
            for sign, bound in ((1, top), (-1, -1)):
                j = max(first, -((bound - base) // b))
                total += sign * floor_sum(last - j + 1, bound - base + j * b + a, b, a)
            return total

        drained = max(-1, min(self.empty[1], self.takes + -cap // b, period - 1))
        last = min(self.takes, self.full[1])
        first, shift = max(0, last - period + 1), first_hit(cap, -b, a, 0)
        total = levels(0, 0, drained) + levels(cap, first, last)
        if shift < NEVER:
            for j in range(first - (first - shift) % period, last + 1, period):
                total -= levels(cap, max(first, j), min(last, j + drained))
        return total

    def number(self) -> int:
        return self.below() + self.mirror().below() + len(list(self.endings(self.net))[:1])

    def stays_above(self, floor: int, end: int) -> bool:
        """Whether a run with no shortage, whose takes all leave `floor` or more, has this end."""
        cap, a, b = self.cap - floor, self.a, self.b
        puts = max(0, -((self.level - floor) // a))
        if end < floor or cap < b or puts > self.puts:
            return False
        level = min(cap, self.level + puts * a - floor)
        pile = Pile(cap, level, self.puts - puts, a, self.takes, b)
        spill, takes = pile.net + floor - end, self.takes - pile.descent(end - floor)
        if spill == 0 or takes < 0:
            return spill == 0 and self.takes <= pile.first[1]
        jams = (takes - pile.first[1] - 1) // pile.full[1]
        return spill >= (pile.first[3] if jams >= 0 else 0)

    def lowest(self, level: int, takes: int) -> int:
        """The least level that a take leaves in a stretch from the level with so many takes."""
        direct, b = min(takes, level // self.b), self.b
        later = least_residue(takes - direct, level - (direct + 1) * b, -b, self.a)
        return min(later, level - direct * b) if direct else later

    def troughs(self, end: int) -> tuple[int, int]:
        """The least and the greatest trough of the runs that have this end and no shortage."""
        most = bisect_left(range(1, end + 1), True, key=lambda n: not self.stays_above(n, end))
        spill, last, span = self.net - end, self.descent(end), self.full[1]
        if spill == 0:
            return self.lowest(self.level, self.takes), most
        takes = self.takes - last
        opening = min(takes, self.first[1])
        longest = max(takes - opening, last + (takes - takes % self.period if span == NEVER else 0))
        # An early spill, if the total allows it, leaves more takes for a stretch from CAP.
        for jams in (0, 1):
            early, spare = max(0, takes - (jams + 1) * span), spill - jams * self.full[3]
            early += first_hit(self.level - self.cap - early * self.b, -self.b, self.a, spare)
            if early <= opening:
                longest = max(longest, takes - early)
        later = self.lowest(self.cap, min(longest, span))
        return min(self.lowest(self.level, opening), later), most


@dataclass
class Bin:
    name: str
    cap: int
    case: int
    low: int
    batch: int
    level: int = 0
    ordered: bool = False
    spilled: int = 0
    short: int = 0
    shipped: int = 0

    def put(self, line: int, quantity: int) -> None:
        self.level += quantity
        if self.level > self.cap:
            print(line, "spilled", self.level - self.cap)
            self.spilled += self.level - self.cap
            self.level = self.cap

    def reorder(self, line: int, level: int) -> None:
        if level < self.low and not self.ordered:
            self.ordered = True
            print(line, "ordered")

    def take(self, line: int, quantity: int) -> None:
        self.level -= quantity
        if self.level < 0:
            print(line, "short", -self.level)
            self.short -= self.level
            self.level = 0
        self.reorder(line, self.level)

    def ship(self, line: int) -> None:
        cases, self.level = divmod(self.level, self.case)
        self.shipped += cases
        print(line, "shipped", cases)
        self.reorder(line, self.level)

    def arrive(self, line: int) -> None:
        if self.ordered:
            self.ordered = False
            self.put(line, self.batch)
        else:
            print(line, "unexpected")

    def count(self, line: int, quantity: int) -> None:
        if quantity > self.cap:
            print(line, "rejected")
        elif quantity != self.level:
            print(line, "adjusted", quantity - self.level)
            self.level = quantity

    def pile(self, line: int, puts: int, a: int, takes: int, b: int, level: int) -> None:
        pile = Pile(self.cap, self.level, puts, a, takes, b)
        print(line, "levels", pile.number())
        print(line, "best", *pile.least(0, self.cap))
        loss = min(pile.endings(level), default=None)
        if loss is None:
            print(line, "impossible")
            return
        spilled = (loss + pile.net - level) // 2
        print(line, "booked", spilled, loss - spilled)
        self.level = level
        self.spilled += spilled
        self.short += loss - spilled
        if takes:
            least, greatest = (0, 0) if loss > spilled else pile.troughs(level)
            print(line, "trough", least, greatest)
            self.reorder(line, greatest)

    def summary(self) -> str:
        order = "open" if self.ordered else "none"
        return f"{self.name} {self.level} {order} {self.spilled} {self.short} {self.shipped}"


def main() -> None:
    bins: dict[str, Bin] = {}
    for line, text in enumerate(sys.stdin, 1):
        verb, name, *words = text.split()
        numbers = [int(word) for word in words]
        if verb == "bin":
            if name in bins:
                print(line, "duplicate")
            else:
                bins[name] = Bin(name, *numbers)
        elif name not in bins:
            print(line, "unknown")
        elif verb == "show":
            print(line, bins[name].summary())
        else:
            getattr(bins[name], verb)(line, *numbers)
    for each in bins.values():
        print("end", each.summary())


main()
