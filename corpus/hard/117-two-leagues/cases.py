from bisect import insort
from collections import Counter
from dataclasses import dataclass


def season(head, *phases):
    return "\n".join([head, str(len(phases)), *phases]) + "\n"


EXAMPLES = [
    (season("3 9 1 0 6", "3 0 0 0 0 0 0 1"), "868 25 35\n"),
    (season("5 20 2 2 73", "6 1 1 1 1 0 0 3", "8 2 1 0 0 2 1 3"), "9437 97 63\n15794 79 54\n"),
    (
        season("40 500 30 1 2027", "300 3 5 0 2 1 1 5", "100 0 1 1 1 0 0 1"),
        "37964 20103 21054\n36796 26363 22903\n",
    ),
]

AUDITS = "40 0 0 0 0 0 0 1"

EDGES = {
    "one club": season("1 1 0 0 1", "30 1 1 1 1 1 1 1"),
    "every game is a tie": season("9 6 6 2 31", "200 1 2 2 2 1 1 4"),
    "only equal ratings tie": season("12 2 0 1 8", "300 2 5 1 1 1 2 4"),
    "mirrors alone": season("10 50 7 0 404", "150 0 0 0 0 0 1 2"),
    "transfers without a bar": season("7 30 3 0 12", "200 0 1 0 4 0 1 3"),
    "bars that are renewed": season("6 30 3 9 515", "400 0 1 1 2 0 0 5"),
    "bars that outlast a phase": season("14 30 3 25 66", "6 0 0 0 1 0 0 0", AUDITS),
    "caps on barred clubs": season("16 200 9 60 7", "12 0 0 0 1 0 0 0", "90 1 1 0 0 1 1 3", AUDITS),
    "caps that ask for nothing": season("8 99 4 0 3", "400 0 2 5 0 4 1 3"),
    "caps on clubs of size 0": season("8 10 1 0 1234", "900 1 6 6 0 2 2 3"),
    "caps that cannot be met": season("11 7999 100 4 9", "200 1000000 8 2 1 1 2 4"),
    "a league stands empty": season("2 12 1 3 21", "500 1 3 2 2 2 1 4"),
    "caps from both ends": season("60 7999 150 0 5150", "120 1 0 0 0 2 1 2", AUDITS),
    "the longest bar": season("30 40 2 1000 808", "20 1 1 1 3 1 1 1", "1100 1 9 2 0 1 1 5"),
    "all the clubs, briefly": season("30000 7999 1 2 17", "9 100000 1 1 1 2 1 4"),
    "a full season": season(
        "29999 7998 2500 400 2147483646",
        "70000 1 10 10 40 0 5 20",
        "40000 5 0 0 10 30 5 20",
        "40000 60 30 0 0 30 1 15",
    ),
}


def random_phase(rng, days, price):
    weights = [rng.choice([0, 1, 3, 10, 30]) for _ in range(5)] + [rng.randint(5, 30)]
    return " ".join(map(str, [rng.randint(1, days), rng.randint(0, price), *weights]))


def generate(rng):
    for clubs, days in [(12, 100)] * 12 + [(60, 80)] * 6 + [(400, 30)] * 2:
        count, top = rng.randint(clubs // 3, clubs), rng.choice([5, 30, 127, 128, 1000, 7999])
        margin, bar = rng.randint(0, top // 4), rng.choice([0, 1, 2, 7, 30])
        head = f"{count} {top} {margin} {bar} {rng.randint(1, 2147483646)}"
        phases = [random_phase(rng, days, 1 + count // 4) for _ in range(rng.randint(3, 10))]
        yield season(head, *phases)
    yield season(
        f"30000 7999 {rng.randint(0, 60)} {rng.choice([3, 1000])} {rng.randint(1, 2147483646)}",
        "10000 3 30 10 10 20 5 25",
        "15000 20 10 0 0 40 5 10",
        "110000 20 5 1 2 5 900 60",
        "10000 300 10 2 5 20 20 20",
        "5000 1000000 500 10 100 1 10 300",
    )


@dataclass
class Club:
    side: int
    rating: int
    size: int
    points: int = 0
    barred_for: int = 0


def strength(clubs, ceiling):
    return sum(club.size * min(club.rating, ceiling) for club in clubs)


def cap(clubs, top, cut):
    allowed = strength(clubs, top) - cut
    low, high = 0, top
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if strength(clubs, middle) <= allowed else (low, middle - 1)
    for club in clubs:
        club.rating = min(club.rating, low)


def gains(ratings, opponents, margin):
    """The points that one player of each rating takes from a Counter of opponents."""
    theirs = sorted(opponents, reverse=True)
    tied, result, beaten, held = theirs[:], {}, 0, 0
    for rating in sorted(ratings):
        while theirs and theirs[-1] < rating - margin:
            beaten += opponents[theirs.pop()]
        while tied and tied[-1] <= rating + margin:
            held += opponents[tied.pop()]
        result[rating] = 3 * beaten + (held - beaten)
    return result


def play(clubs, margin):
    players = Counter(), Counter()
    for club in clubs:
        if not club.barred_for:
            players[club.side][club.rating] += club.size
    gain = [gains(players[side], players[1 - side], margin) for side in (0, 1)]
    for club in clubs:
        if club.barred_for:
            club.barred_for -= 1
        else:
            club.points += club.size * gain[club.side][club.rating]


class Daily:
    """The rules as they are written: every club is paid every day."""

    def __init__(self, starts, top, margin, bar):
        self.clubs = [Club(*start) for start in starts]
        self.top, self.margin, self.bar = top, margin, bar

    def league(self, side):
        return [club for club in self.clubs if club.side == side]

    def strength(self, side):
        return strength(self.league(side), self.top)

    def day(self, event, number, value, price):
        """Play one day, and return the points that an audit finds."""
        club = self.clubs[number]
        points = club.points
        if event == 1:
            club.rating = value
        elif event == 2:
            club.size = value % 10
        elif event == 3:
            club.side, club.barred_for = 1 - club.side, self.bar
        elif event == 4:
            cap(self.league(club.side), self.top, value * price)
        elif event == 5:
            for other in self.clubs:
                other.rating = self.top - other.rating
        play(self.clubs, self.margin)
        return points


def tally():
    """Players by level, in blocks of 1, 16 and 256.

    A cell holds its players in the low 20 bits, and above them players x time of arrival.
    """
    return [0] * 8192, [0] * 512, [0] * 32


def below(cells, level, clock):
    """The players of a tally below a level, summed over a clock's ticks."""
    if level <= 0:
        return 0
    ones, blocks, tiers = cells
    if level >= 8000:
        cell = sum(tiers)
    else:
        block, tier = level >> 4, level >> 8
        cell = sum(ones[block << 4 : level] + blocks[tier << 4 : block] + tiers[:tier])
    return (cell & 0xFFFFF) * clock - (cell >> 20)


class Pool:
    """The clubs of one league at one level. Each has points of base + active x reading."""

    __slots__ = ("active", "level", "members", "offset", "players", "side")

    def __init__(self, side, level):
        self.side, self.level, self.members = side, level, set()
        self.players = self.active = self.offset = 0


class Deferred:
    """Pays a club only when it changes. A level is a rating, or M minus a mirrored rating.

    With A opponents below a player's ties, B not above them and T in all, a round pays
    2A + B, or 3T - A - 2B if mirrored.
    """

    def __init__(self, starts, top, margin, bar):
        self.top, self.margin, self.bar = top, margin, bar
        self.mirrored, self.today, self.clock_a, self.clock_b = False, 0, 0, 0
        self.tallies = [(tally(), tally()) for _ in range(2)]
        self.active, self.bonus, self.pools, self.levels = [0, 0], [0, 0], ({}, {}), ([], [])
        self.sizes, self.transfers = [size for *_, size in starts], {}
        self.bases, self.bars, self.homes = ([0] * len(starts) for _ in range(3))
        for number, (side, rating, _) in enumerate(starts):
            self.homes[number] = pool = self.pool(side, rating)
            pool.members.add(number)
        for pool in [*self.pools[0].values(), *self.pools[1].values()]:
            players = sum(self.sizes[number] for number in pool.members)
            self.enrol(pool, players, players)

    def turned(self, rating):
        return self.top - rating if self.mirrored else rating

    def playing(self, number):
        return 0 if self.bars[number] else self.sizes[number]

    def pool(self, side, level):
        if level not in self.pools[side]:
            self.pools[side][level] = Pool(side, level)
            insort(self.levels[side], level)
        return self.pools[side][level]

    def reading(self, pool):
        a, b = self.tallies[1 - pool.side]
        beaten = below(a, pool.level - self.margin, self.clock_a)
        held = below(b, pool.level + self.margin + 1, self.clock_b)
        return beaten + held + self.bonus[pool.side] + pool.offset

    def enrol(self, pool, players, active):
        pool.players += players
        if active:
            pool.active += active
            self.active[pool.side] += active
            level, a, b = pool.level, *self.tallies[pool.side]
            block, tier = level >> 4, level >> 8
            for (ones, blocks, tiers), clock in (a, self.clock_a), (b, self.clock_b):
                cell = active + (active * clock << 20)
                ones[level] += cell
                blocks[block] += cell
                tiers[tier] += cell

    def change(self, number, size, bars):
        pool, change = self.homes[number], (0 if bars else size) - self.playing(number)
        self.bases[number] -= change and change * self.reading(pool)
        self.enrol(pool, size - self.sizes[number], change)
        self.sizes[number], self.bars[number] = size, bars

    def move(self, number, pool):
        old, size, active = self.homes[number], self.sizes[number], self.playing(number)
        self.bases[number] += active and active * (self.reading(old) - self.reading(pool))
        self.enrol(old, -size, -active)
        self.enrol(pool, size, active)
        old.members.remove(number)
        pool.members.add(number)
        self.homes[number] = pool

    def cap(self, side, cut):
        levels, end = self.levels[side], 0 if self.mirrored else -1
        taken, players, total = [], 0, 0
        while levels and total - players * self.turned(levels[end]) < cut:
            taken.append(pool := self.pools[side].pop(levels.pop(end)))
            players += pool.players
            total += pool.players * self.turned(pool.level)
        if not taken:
            return
        level = self.turned((total - cut) // players if total >= cut else 0)
        # The largest pool moves as a whole, and takes in the clubs of the others.
        if level in self.pools[side]:
            taken.append(self.pools[side][level])
        else:
            insort(levels, level)
        host = max(taken, key=lambda pool: len(pool.members)) if taken[1:] else taken[0]
        reading, players, active = self.reading(host), 0, 0
        for pool in taken:
            if pool is not host:
                lead = pool.active and self.reading(pool) - reading
                for number in pool.members:
                    self.bases[number] += self.playing(number) * lead
                    self.homes[number] = host
                host.members |= pool.members
            players, active = players + pool.players, active + pool.active
            self.enrol(pool, -pool.players, -pool.active)
        host.level, self.pools[side][level] = level, host
        host.offset += reading - self.reading(host)
        self.enrol(host, players, active)

    def strength(self, side):
        return sum(pool.players * self.turned(pool.level) for pool in self.pools[side].values())

    def day(self, event, number, value, price):
        home, points = self.homes[number], None
        if event == 1:
            self.move(number, self.pool(home.side, self.turned(value)))
        elif event == 2:
            self.change(number, value % 10, self.bars[number])
        elif event == 3:
            self.change(number, self.sizes[number], self.bars[number] + 1)
            self.move(number, self.pool(1 - home.side, home.level))
            self.transfers[self.today] = number
        elif event == 4:
            self.cap(home.side, value * price)
        elif event == 5:
            self.mirrored = not self.mirrored
        else:
            points = self.bases[number] + self.playing(number) * self.reading(home)
        if (free := self.transfers.pop(self.today - self.bar, None)) is not None:
            self.change(free, self.sizes[free], self.bars[free] - 1)
        self.today += 1
        self.clock_a += -1 if self.mirrored else 2
        self.clock_b += -2 if self.mirrored else 1
        if self.mirrored:
            self.bonus[0] += 3 * self.active[1]
            self.bonus[1] += 3 * self.active[0]
        return points


def standings(method, head, phases):
    count, top, margin, bar, state = head

    def draw(n):
        nonlocal state
        state = state * 48271 % 2147483647
        return state % n

    starts = [(number % 2, draw(top + 1), draw(10)) for number in range(count)]
    book, checksum, lines = method(starts, top, margin, bar), 0, []
    for days, price, *weights in phases:
        events = [event for event, weight in enumerate(weights, 1) for _ in range(weight)]
        for _ in range(days):
            event = events[draw(len(events))]
            points = book.day(event, draw(count), draw(top + 1), price)
            if event == 6:
                checksum = (checksum * 31 + points) % 65521
        lines.append(f"{checksum} {book.strength(0)} {book.strength(1)}\n")
    return "".join(lines)


def oracle(data: bytes) -> str:
    """Only the deferred method can play a full season. On any shorter one, the two must agree."""
    head, _, *phases = (list(map(int, line.split())) for line in data.splitlines())
    output = standings(Deferred, head, phases)
    if head[0] * sum(phase[0] for phase in phases) <= 10**6:
        assert output == standings(Daily, head, phases)
    return output
