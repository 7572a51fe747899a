from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from math import gcd

MOST = 10**9
# Piles with no more slips of each kind than this are searched.
FEW = 40


def book(text):
    return text.replace("; ", "\n") + "\n"


def piles(*rows, per_bin=None):
    """A pile for each row of CAP, level, P, A, Q, B and N, and a bin for each CAP or group."""
    lines, names = [], {}
    for index, (cap, level, *numbers) in enumerate(rows):
        key = index // per_bin if per_bin else cap
        if key not in names:
            names[key] = "abcdefgh"[len(names)]
            lines.append(f"bin {names[key]} {cap} 3 {cap // (2 + len(names))} 2")
        name = names[key]
        lines += [f"arrive {name}", f"count {name} {level}"]
        lines.append(f"pile {name} " + " ".join(map(str, numbers)))
    return book("; ".join(lines))


EXAMPLES = [
    (
        book(
            "bin nuts 50 12 5 20; put nuts 60; take nuts 9; ship nuts; take nuts 8; arrive nuts; "
            "arrive nuts; count nuts 18; count nuts 51; take bolts 1; show nuts"
        ),
        "2 spilled 10\n4 shipped 3\n5 short 3\n5 ordered\n7 unexpected\n8 adjusted -2\n"
        "9 rejected\n10 unknown\n11 nuts 18 none 10 3 3\nend nuts 18 none 10 3 3\n",
    ),
    (
        book(
            "bin tape 10 4 3 6; put tape 5; pile tape 2 4 1 7 4; pile tape 2 4 1 7 3; "
            "pile tape 1 3 2 2 2; show tape"
        ),
        "3 levels 3\n3 best 0 0\n3 impossible\n4 levels 3\n4 best 0 0\n4 booked 3 0\n"
        "4 trough 3 3\n5 levels 2\n5 best 0 0\n5 booked 0 0\n5 trough 1 2\n5 ordered\n"
        "6 tape 2 open 3 0 0\nend tape 2 open 3 0 0\n",
    ),
    (
        book(
            "bin glue 11 5 0 1; put glue 3; pile glue 9 6 7 8 11; bin oil 1000 1 0 1; "
            "pile oil 1000000 3 1000000 2 1000"
        ),
        "3 levels 7\n3 best 2 2\n3 booked 1 11\n3 trough 0 0\n5 levels 1001\n"
        "5 best 999000 0\n5 booked 999000 0\n5 trough 0 996\nend glue 11 none 1 11 0\n"
        "end oil 1000 none 999000 0 0\n",
    ),
    (
        book(
            "bin wax 20 1 9 4; put wax 13; pile wax 3 7 3 5 15; pile wax 2 4 0 1 20; "
            "pile wax 1 9 2 8 9"
        ),
        "3 levels 7\n3 best 0 0\n3 booked 4 0\n3 trough 3 15\n4 levels 1\n4 best 3 0\n"
        "4 booked 3 0\n5 levels 3\n5 best 0 0\n5 impossible\nend wax 20 none 7 0 0\n",
    ),
]

EDGES = {
    "empty piles": book("bin a 9 4 2 1; pile a 0 1 0 1 1; pile a 0 1 0 1 0; pile a 0 5 0 5 0"),
    "among other commands": book(
        "pile a 1 1 1 1 0; bin a 9 4 3 5; bin constructor 5 9 9 9; bin a 99 1 1 1; put a 12; "
        "pile a 2 4 2 5 10; pile a 2 4 2 5 0; arrive a; ship a; pile a 1 1 0 9 2; show a; "
        "take constructor 1; pile constructor 3 2 1 1 5; count a 10; arrive constructor"
    ),
    "slips of one kind": piles(
        (9, 4, 3, 2, 0, 5, 9), (9, 4, 0, 2, 3, 5, 0), (9, 4, 2, 2, 0, 50, 8), (9, 4, 0, 50, 1, 3, 1)
    ),
    "slips larger than the bin": piles(
        (5, 2, 3, 7, 4, 9, 5), (5, 2, 9, 2, 3, 9, 4), (5, 2, 3, 9, 9, 2, 1), (1, 0, 4, 1, 4, 1, 1)
    ),
    "the largest numbers": piles(
        (MOST, 0, MOST, MOST, MOST, MOST, MOST),
        (1, 1, MOST, MOST, MOST, MOST - 1, 0),
        (MOST, 5, MOST, 1, MOST, 1, 77),
        (MOST, 5, MOST, MOST - 1, MOST, 2, MOST - 6),
        (MOST, 7, MOST, 500000004, MOST, 499999999, 0),
    ),
    "golden ratios": piles(
        (701408733 - 900, 12345, 618033988, 267914296, 381966011, 433494437, 0),
        (701408733 - 40000, 99, 618033990, 267914296, 381966000, 433494437, 267914296),
        (MOST, 31, 61803398, 267914296, 38196600, 433494437, 0),
    ),
    "an early spill deepens the trough": piles(
        (1000000000, 603723726, 10, 772691296, 30, 236596320, 526807360),
        (120, 88, 6, 42, 13, 15, 120),
        (1000000000, 781031099, 30, 131678430, 15, 248693293, 1000000000),
        (1000000000, 2964396, 27, 110949578, 30, 66434716, 934915592),
    ),
    "a long last stretch": piles(
        (18, 13, 2, 16, 14, 2, 12),
        (60, 58, 14, 3, 19, 2, 57),
        (40, 40, 13, 2, 8, 3, 39),
        (90, 88, 22, 1, 19, 1, 89),
        (50, 47, 9, 6, 12, 4, 46),
    ),
    "spills at jams only": piles(
        (16, 6, 6, 16, 4, 14, 16),
        (1000000000, 485996041, 5, 767211281, 4, 665000015, 1000000000),
        (56, 4, 11, 41, 12, 28, 56),
        (23, 17, 5, 22, 10, 7, 23),
    ),
    "a stretch ends at its jam": piles(
        (15, 7, 5, 15, 19, 2, 15),
        (39, 39, 13, 27, 20, 17, 32),
        (19, 6, 7, 16, 19, 5, 14),
        (545, 505, 30, 283, 30, 273, 272),
    ),
    "the last stretch keeps its takes": piles(
        (24, 0, 2, 23, 4, 3, 18),
        (155216703, 87939253, 25, 85598457, 30, 69619075, 100451751),
        (458, 269, 20, 288, 30, 173, 457),
        (671412906, 287347837, 1, 704261316, 16, 5422375, 595499656),
    ),
    "the start is no trough": piles(
        (962379520, 39388482, 5, 881230711, 26, 81292844, 962379520),
        (24, 0, 2, 23, 4, 3, 18),
        (512, 65, 26, 292, 24, 286, 512),
        (345, 38, 3, 278, 3, 92, 345),
    ),
    "a floor makes jams": piles(
        (245995355, 236196948, 6, 208023932, 30, 37971425, 245995355),
        (962379520, 39388482, 5, 881230711, 26, 81292844, 962379520),
        (20, 13, 28, 9, 18, 13, 16),
        (21, 10, 18, 13, 20, 10, 21),
    ),
    "the last jam backwards must spill": piles(
        (160, 101, 17, 13, 1, 168, 160),
        (1000000000, 469316574, 10, 803258119, 29, 244601516, 697563745),
        (20, 13, 2, 16, 1, 20, 20),
        (375, 266, 13, 206, 13, 216, 295),
    ),
    "a run may lose by choice": piles(
        (1423, 907, 30, 270, 27, 299, 1229),
        (211, 28, 30, 28, 8, 100, 191),
        (228, 25, 30, 41, 6, 204, 228),
        (41, 12, 18, 28, 30, 16, 16),
    ),
    "the first jam goes either way": piles(
        (1000000000, 858810730, 29, 556026419, 19, 850313170, 705713249),
        (351297377, 108119014, 23, 42919086, 2, 535903219, 0),
        (160, 101, 17, 13, 1, 168, 160),
        (236504831, 8882667, 3, 449267291, 30, 46609195, 236504831),
    ),
    "the best lies inside a range": piles(
        (28, 24, 17, 13, 11, 21, 14),
        (21, 8, 10, 16, 16, 10, 7),
        (1000000000, 894365794, 27, 482865712, 17, 809825417, 155906007),
        (206, 190, 27, 98, 17, 164, 140),
    ),
    "ties in loss": piles(
        (208, 121, 30, 86, 20, 128, 208),
        (32, 12, 16, 22, 26, 14, 12),
        (206, 47, 5, 190, 30, 28, 206),
        (17, 15, 12, 4, 3, 19, 0),
    ),
    "levels from both walls coincide": piles(
        (20, 13, 28, 9, 18, 13, 16),
        (21, 10, 18, 13, 20, 10, 21),
        (20, 13, 2, 16, 1, 20, 20),
        (36, 32, 27, 12, 13, 26, 2),
    ),
    "the least overshoot lies inside": piles(
        (245995355, 236196948, 6, 208023932, 30, 37971425, 245995355),
        (962379520, 39388482, 5, 881230711, 26, 81292844, 962379520),
        (1423, 907, 30, 270, 27, 299, 1229),
        (36, 32, 27, 12, 13, 26, 2),
    ),
    "large piles 1": piles(
        (985115215, 698332388, 140, 251786722, 194, 183666268, 317217476),
        (1000000000, 728522040, 1569, 90521062, 10000, 14254227, 45524494),
        (748811406, 460708047, 9387, 386272645, 10000, 362541515, 701162761),
        (451072654, 123155051, 636590870, 271114057, 959046882, 179958599, 255672648),
        (16450492, 14468067, 2, 15266580, 1, 25843358, 16450492),
        (152001003, 133294600, 999999995, 25959750, 205961743, 126041611, 136648107),
        (106135382, 71543487, 354, 119636094, 214, 197325730, 106135382),
        (878205086, 361522165, 70702, 604668114, 156287, 273541848, 430473144),
    ),
    "large piles 2": piles(
        (1000000000, 533957662, 833902931, 472937407, 1000000000, 394383889, 1000000000),
        (258414238, 119675252, 1282, 226387236, 8853, 32765766, 166124572),
        (949719621, 315507496, 9358, 462833755, 8895, 486890351, 594819059),
        (1000000000, 109762524, 3, 956775843, 25, 107648074, 354111556),
        (1000000000, 999999999, 700000, 1009, 708000, 997, 999999003),
        (532949325, 243896471, 1452, 465420588, 10000, 67528739, 532949325),
        (768703172, 658515271, 76976744, 682740753, 611277610, 85975928, 768703172),
        (1000000000, 452485130, 1000000000, 263717730, 717792244, 367401197, 1000000000),
    ),
    "large piles 3": piles(
        (1000000000, 883871321, 4195, 147266848, 10000, 61772272, 944154912),
        (289033964, 242831629, 291911038, 43360334, 51521035, 245673642, 36077846),
        (689016880, 253794881, 10000, 169850208, 5989, 283576587, 536565682),
        (529959870, 447587577, 2180, 51209464, 233, 478777958, 486104152),
        (516418851, 37523456, 6364, 210393941, 3947, 339070735, 469459204),
        (1000000000, 870594213, 56, 355045009, 27, 730588504, 815513626),
        (436423453, 264367872, 687284511, 152447175, 368955396, 283976284, 92358009),
        (1000000000, 999999995, 100000000, 3, 149999990, 2, 999999993),
    ),
    "large piles 4": piles(
        (893988982, 79141441, 1930638, 831102640, 25515173, 62886397, 893988982),
        (85966845, 34520336, 428630439, 58668880, 921149895, 27299865, 51072995),
        (1000000000, 57054337, 13145136, 495510388, 17605762, 369966975, 852955785),
        (1000000000, 133932372, 10000, 14836714, 1564, 94846173, 1000000000),
        (1000000000, 309783819, 10000, 148540744, 4656, 318976295, 563594299),
        (1000000000, 204066046, 5397, 293317045, 10000, 158240488, 764801666),
        (395214069, 331564970, 1998, 469361369, 2324, 403481751, 395214069),
        (1000000000, 256354627, 1000000000, 38415172, 383679571, 100123058, 977592050),
    ),
    "large piles 5": piles(
        (439033545, 211646028, 686, 60905368, 109, 381449424, 397508625),
        (1000000000, 643531547, 1066, 176682939, 1775, 105914297, 984902289),
        (1000000000, 999999000, 1000000, 701, 999000, 701, 999998598),
        (532305596, 405411993, 461979041, 42490660, 40075939, 489814954, 515551090),
    ),
    "the longest report": book(
        "; ".join(
            [f"bin {c * 12} 9 1 {MOST} 1" for c in "abcdefgh"]
            + [f"pile {c * 12} {MOST} {MOST} {MOST} {MOST} 9" for c in "abcdefgh" * 3]
            + ["show aaaaaaaaaaaa"] * 68
        )
    ),
}


def random_rows(rng, size, slips):
    """Three piles for one bin. Most have about as many puts as their takes and their end need."""
    a, b = (rng.randint(1, rng.choice([size, size, size, size // 7 + 1])) for _ in range(2))
    if rng.random() < 0.2:
        unit = rng.randint(2, 4)
        a, b = (max(1, n // unit) * unit for n in (a, b))
    gap = int((a + b) ** (rng.random() * 0.9)) + 1
    caps = [a + b - gap] * 4 + [rng.randint(1, a + b), rng.randint(a + b, 3 * (a + b))]
    cap = max(1, min(MOST, rng.choice([*caps, rng.randint(1, 4 * a * b)])))
    stretch = (a + b) // gap + 1
    for _ in range(3):
        level = rng.randint(0, cap)
        takes = rng.randint(1, max(1, min(slips, slips * a // b, rng.choice([slips, 3 * stretch]))))
        steps = int(min(takes + 1, stretch) ** rng.random()) - 1
        end = rng.choice([min(cap, -steps * b % a), *[max(0, cap - steps * b % a)] * 3])
        sway = rng.choice([0, 0, 0, 1, -1, 2, rng.randint(-slips, slips) // (gap + 1)])
        puts = max(0, min(slips, sway - (level - takes * b - end) // a))
        sizes = cap, level, puts, a, takes, b
        if rng.random() < 0.15:
            end = max(0, min(cap, level + puts * a - takes * b))
        elif slips <= FEW and rng.random() < 0.3:
            end = rng.choice([*search(*sizes), rng.randint(0, cap)])
        yield *sizes, end
        a, b = b, a


def generate(rng):
    small = [(6, 6), (12, 12), (30, 8), (30, 20), (300, 16), (MOST // 2, 14)] * 2
    for size, slips in [*small, (3000, MOST), (MOST, 20000), (MOST // 2, MOST), (MOST, MOST)]:
        # Three piles to a bin keep its totals within their bound.
        yield piles(*(row for _ in range(8) for row in random_rows(rng, size, slips)), per_bin=3)


@cache
def search(cap, level, puts, a, takes, b):
    """Follow every run. For each final level: the least loss, its spill and its extreme troughs."""
    layer = {(0, level): (0, 0, cap, cap)}
    for done in range(puts + takes):
        moves, after = [], {}
        for (used, at), (loss, spill, least, greatest) in layer.items():
            if used < puts:
                over = max(0, at + a - cap)
                moves.append((used + 1, at + a - over, loss + over, spill + over, least, greatest))
            if done - used < takes:
                left, under = max(0, at - b), max(0, b - at)
                moves.append(
                    (used, left, loss + under, spill, min(least, left), min(greatest, left))
                )
        for used, at, loss, spill, least, greatest in sorted(moves):
            best = after.setdefault((used, at), (loss, spill, least, greatest))
            if best[0] == loss:
                after[used, at] = *best[:3], max(best[3], greatest)
        layer = after
    return {at: value for (_, at), value in layer.items()}


def searched(sizes, level):
    ends = search(*sizes)
    loss, spill, *_ = min(ends.values())
    return len(ends), (spill, loss - spill), ends.get(level)


def derived(sizes, level):
    pile, booked = Pile(*sizes), None
    if (loss := min(pile.endings(level), default=None)) is not None:
        spill = (loss + pile.net - level) // 2
        booked = loss, spill, *(pile.troughs(level) if pile.takes and loss == spill else (0, 0))
    return pile.number(), pile.least(0, pile.cap), booked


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
        return spill >= (pile.first[3] + jams * pile.full[3] if jams >= 0 else 0)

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


class Bin:
    def __init__(self, name, cap, case, low, batch):
        self.name, self.cap, self.case, self.low, self.batch = name, cap, case, low, batch
        self.level, self.ordered = 0, False
        self.totals = {"spilled": 0, "short": 0, "shipped": 0}

    def pile(self, puts, a, takes, b, level):
        sizes = self.cap, self.level, puts, a, takes, b
        number, best, booked = (searched if max(puts, takes) <= FEW else derived)(sizes, level)
        reports = [f"levels {number}", "best {} {}".format(*best)]
        if booked is None:
            return [*reports, "impossible"]
        loss, spill, least, greatest = booked
        self.totals["spilled"] += spill
        self.totals["short"] += loss - spill
        assert max(self.totals.values()) <= 4 * 10**18
        self.level = level
        reports.append(f"booked {spill} {loss - spill}")
        if takes:
            reports.append(f"trough {least} {greatest}")
            if greatest < self.low and not self.ordered:
                self.ordered = True
                reports.append("ordered")
        return reports

    def perform(self, verb, quantity):
        if verb == "count":
            change, self.level = quantity - self.level, quantity
            return [f"adjusted {change}"] if change else []
        if verb == "arrive":
            expected, self.ordered = self.ordered, False
            return self.perform("put", self.batch) if expected else ["unexpected"]
        if verb == "ship":
            total = "shipped"
            amount, self.level = divmod(self.level, self.case)
        else:
            total = "spilled" if verb == "put" else "short"
            wanted = self.level + (quantity if verb == "put" else -quantity)
            self.level = max(0, min(self.cap, wanted))
            amount = abs(wanted - self.level)
        self.totals[total] += amount
        reports = [f"{total} {amount}"] if amount or verb == "ship" else []
        if verb != "put" and self.level < self.low and not self.ordered:
            self.ordered = True
            reports.append("ordered")
        return reports

    def __str__(self):
        order = "open" if self.ordered else "none"
        return " ".join(map(str, [self.name, self.level, order, *self.totals.values()]))


def oracle(data: bytes) -> str:
    bins, out = {}, []
    verbs = [text.split()[0] for text in data.decode().splitlines()]
    assert verbs.count("bin") <= 8 and verbs.count("pile") <= 24
    for line, text in enumerate(data.decode().splitlines(), 1):
        verb, name, *words = text.split()
        numbers = [int(word) for word in words] or [0]
        assert line <= 100 and max(numbers) <= MOST
        stock = bins.get(name)
        if verb == "bin":
            reports = ["duplicate"] if stock else []
            bins.setdefault(name, Bin(name, *numbers))
        elif not stock:
            reports = ["unknown"]
        elif verb == "show":
            reports = [stock]
        elif verb == "pile":
            reports = stock.pile(*numbers)
        elif verb == "count" and numbers[0] > stock.cap:
            reports = ["rejected"]
        else:
            reports = stock.perform(verb, numbers[0])
        out += [f"{line} {report}\n" for report in reports]
    return "".join(out + [f"end {stock}\n" for stock in bins.values()])
