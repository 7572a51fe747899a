from dataclasses import dataclass
from functools import reduce

E12 = 10**12
E15 = 10**15


def parse(lines):
    """Turn an iterator of lines into a list of (verb, number, body), up to the next `end`."""
    block = []
    for line in lines:
        verb, _, number = line.partition(" ")
        if verb == "end":
            break
        block.append((verb, int(number or 0), parse(lines) if verb in ("repeat", "group") else []))
    return block


def steps(block):
    return sum(n * steps(body) if verb == "repeat" else 1 + steps(body) for verb, n, body in block)


def desk(top, level, limit, script, stops=None):
    """Build an input from lines joined by "; ". The stops default to ten spread over the script."""
    lines = script.split("; ")
    total = steps(parse(iter(lines)))
    stops = stops or sorted({total * i // 8 for i in range(9)} | {total - 1})
    head = [f"{top} {level} {limit}", f"{len(lines)} {len(stops)}"]
    return "\n".join([*head, *lines, *map(str, stops)]) + "\n"


EXAMPLES = [
    (
        desk(100, 10, 5, "add 5; add 7; flip; set 40; undo 2; keep 0", [2, 4, 5, 6]),
        "22 1 1\n40 3 3\n22 1 1\n22 1 0\n",
    ),
    (
        desk(50, 0, 2, "repeat 3; group; flip; add -4; end; end; undo 1", [9, 10, 0]),
        "46 3 2\n0 2 1\n0 0 0\n",
    ),
    (desk(100, 10, 5, "add 5; flip; set 40; squash 2; undo 1", [4, 5]), "40 2 2\n15 1 1\n"),
]

EDGES = {
    "one line": desk(1, 1, 1, "undo 0"),
    "adds join across rounds": desk(
        99, 7, 9, "add 1; repeat 3; add 2; flip; add 5; end; add 3; undo 2"
    ),
    "nested repeats of adds are one entry": desk(
        99, 0, 3, "flip; repeat 2; repeat 3; add -4; end; add 1; end; add 2; undo 1"
    ),
    "joined adds are clamped one by one": desk(10, 8, 3, "add 9; add -4; add -9; add 3; flip"),
    "steps that do nothing still part adds": desk(
        99, 0, 9, "add 1; undo 0; add 2; keep 9; add 4; group; undo 1; end; add 8; undo 3"
    ),
    "an add after an undo or a group": desk(
        99, 0, 9, "add 1; flip; undo 1; add 2; group; add 4; end; add 8; undo 1"
    ),
    "undoing does not unseal": desk(
        99, 3, 2, "add 1; flip; add 2; flip; undo 1; undo 1; undo 1; set 5; undo 2"
    ),
    "a passing peak seals what lies below": desk(
        99, 3, 3, "add 1; flip; repeat 2; flip; add 7; undo 2; end; undo 2"
    ),
    "a group counts once toward the limit": desk(
        99, 3, 2, "add 1; group; flip; set 9; flip; keep 0; end; undo 2"
    ),
    "an undo stays in its group": desk(
        99, 3, 5, "add 1; flip; group; set 9; undo 4; keep 0; end; undo 1"
    ),
    "stops inside nested groups": desk(
        99, 3, 1, "flip; group; group; add -5; undo 1; group; set 1; flip; undo 2; end; end; end"
    ),
    "a repeat eats the history and then stalls": desk(
        999, 0, 12, "repeat 20; flip; add 3; end; repeat 15; undo 4; add -1; flip; add 7; end"
    ),
    "a squash with nothing open": desk(
        99, 3, 4, "squash 2; flip; keep 0; repeat 2; squash 3; add 4; end; group; squash 1; end"
    ),
    "an undo leaves a squash nothing": desk(
        99, 3, 9, "set 8; keep 0; flip; add 2; flip; repeat 3; undo 1; squash 2; end; add 1; undo 1"
    ),
    "squashes of squashes with nothing open": desk(
        99, 3, 5, "flip; keep 0; repeat 4; squash 2; squash 3; end; repeat 2; flip; undo 1; end"
    ),
    "an undo cuts just below a squash": desk(
        999, 3, 50, "repeat 9; add 7; flip; add 1; flip; squash 3; end; repeat 8; undo 1; end"
    ),
    "undos cut between squashed rounds": desk(
        999,
        3,
        60,
        "repeat 8; add 7; flip; add 2; flip; end; repeat 3; squash 4; set 5; end; undo 5; "
        "repeat 5; flip; add 1; flip; add 3; flip; repeat 2; squash 2; end; end; undo 4; undo 3",
    ),
    "a squash finds only a squash that found nothing": desk(
        99, 3, 6, "flip; keep 0; repeat 2; repeat 2; squash 2; end; group; squash 1; end; end; flip"
    ),
    "a snowball rolls up a long history": desk(
        E15,
        E12,
        5 * E12,
        f"repeat {3 * E12}; add 5; flip; add 2; flip; end; "
        f"repeat {E12}; squash 3; add 1; squash 2; flip; undo 1; end; undo 1; "
        f"repeat {2 * E12}; undo 1; squash 2; end",
    ),
    "squashes run into sealed entries": desk(
        E15,
        E12,
        10**6 + 3,
        f"repeat 99991; repeat {10**6}; add 3; flip; add 1; flip; end; "
        "repeat 400000; undo 1; squash 2; squash 2; end; squash 5; add 9; end; undo 1",
    ),
    "a long run of adds": desk(E15, 5, 2, f"repeat {E15 - 3}; add 1; end; flip; undo 1; undo 1"),
    "a long drift against both ends": desk(
        E15 - 1,
        E12,
        1000,
        f"repeat {10**14}; add 17; flip; add 6; flip; set 3; undo 1; add -2; end; "
        f"repeat {10**13}; add {E15 - 1}; add -{E15 - 9}; end; undo 5",
    ),
    "a long history eaten slowly": desk(
        E15,
        E12,
        3 * E12 + 1,
        f"repeat {7 * E12}; add 5; flip; add 2; flip; end; "
        f"repeat {5 * E12 + 1}; undo 3; add 11; flip; end",
    ),
    "waves that reach the limit": desk(
        E15,
        123456789,
        10**7 + 19,
        f"repeat 1000003; repeat {10**7 + 21}; add 3; keep {E15}; end; "
        f"repeat {10**7}; undo 2; add -1; end; flip; end; undo 77",
    ),
    "undo counts that sum past 64 bits": desk(
        E15,
        0,
        E15,
        f"repeat {E12}; add 9; undo 0; end; keep {E12 // 3}; "
        f"repeat {2**40}; undo {2**48}; end; flip",
    ),
    "fourteen levels": desk(
        E15,
        E15 // 3,
        10**9,
        "; ".join(
            [f"repeat {9 + i % 4}; undo {3 ** (13 - i)}" for i in range(14)]
            + ["add 1; flip; add -2; flip"]
            + [f"add {i - 5}; end" for i in range(14)]
        ),
    ),
    "twenty long repeats": desk(
        E15,
        9,
        2**46,
        "; ".join(
            f"repeat {2**45 - 1}; {line}; end"
            for line in ["flip", "squash 2", "flip", "undo 1", "set 7"] * 4
        ),
    ),
}


def random_script(rng, top, room, count, amount, depth=0):
    """Return at most `room` lines. `count` draws a repeat's N, and `amount` that of an undo."""
    lines = []
    while len(lines) < room:
        left = room - len(lines)
        if left >= 3 and depth < 4 and rng.random() < 0.35:
            opener = f"repeat {count(depth)}" if rng.random() < 0.75 else "group"
            size = rng.randint(1, min(left - 2, 14))
            lines += [opener, *random_script(rng, top, size, count, amount, depth + 1), "end"]
            continue
        choices = {
            f"add {rng.randint(-9, 9)}": 40,
            f"add {rng.randint(-top, top)}": 1,
            f"set {rng.randint(0, top)}": 1,
            "flip": 25,
            f"undo {rng.randint(0, 3)}": 14,
            f"undo {amount()}": 8,
            f"keep {amount()}": 4,
            f"keep {rng.randint(0, 2)}": 1,
            f"squash {rng.randint(1, 4)}": 16,
            f"squash {max(1, amount())}": 5,
        }
        lines += rng.choices(list(choices), list(choices.values()))
    return lines


def random_desk(rng, top, limit, count, fewest, most):
    while True:
        lines = random_script(rng, top, rng.randint(25, 60), count, lambda: rng.randint(0, limit))
        total = steps(parse(iter(lines)))
        if fewest <= total <= most:
            stops = [total] + [rng.randint(0, total) for _ in range(9)]
            return desk(top, rng.randint(0, top), limit, "; ".join(lines), stops)


def generate(rng):
    for _ in range(8):
        top, limit = rng.choice([20, 300, 9999]), rng.randint(1, 9)
        yield random_desk(rng, top, limit, lambda _: rng.randint(1, 4), 20, 300)
    for _ in range(3):
        limit = rng.randint(10, 300)
        yield random_desk(rng, 99999, limit, lambda _: rng.randint(1, 40), 1000, 50000)

    def huge(depth):
        return rng.randint(1, 10 ** rng.randint(0, 12 // (depth + 1)))

    for digits in (1, 4, 8, 11, 13):
        yield random_desk(rng, E15, rng.randint(1, 10**digits), huge, E12, E15)


@dataclass(eq=False)
class Entries:
    """A list of entries that takes level v to clamp(sign * v + shift, low, high)."""

    length: int
    move: tuple
    halves: tuple = ()


@dataclass
class Change:
    """What some steps do to a history that has `limit` open entries before them.

    Of the entries removed, the oldest `absorbs` become part of the first entry appended. That entry
    is `hollow` if it has no other part.
    """

    removes: int
    appends: Entries
    open_after: int
    absorbs: int = 0
    hollow: bool = False


@dataclass
class Stretch:
    """Some steps: the adds at each end, which may yet be joined, and the change between them."""

    first: Entries
    middle: Change | None
    last: Entries


def moved(move, level):
    sign, shift, low, high = move
    return max(low, min(high, sign * level + shift))


class Desk:
    def __init__(self, top, limit):
        self.top, self.limit = top, limit
        self.none = Entries(0, (1, 0, 0, top))
        self.idle = Stretch(self.none, None, self.none)
        self.whole = {}

    def concat(self, a, b):
        if not a.length or not b.length:
            return a if a.length else b
        ends = sorted(moved(b.move, end) for end in a.move[2:])
        move = (a.move[0] * b.move[0], b.move[0] * a.move[1] + b.move[1], *ends)
        return Entries(a.length + b.length, move, (a, b))

    def cut(self, entries, start, end):
        if end <= max(start, 0) or start >= entries.length:
            return self.none
        if start <= 0 and end >= entries.length:
            return entries
        a, b = entries.halves
        return self.concat(self.cut(a, start, end), self.cut(b, start - a.length, end - a.length))

    def as_one(self, entries):
        return Entries(min(1, entries.length), entries.move)

    def making(self, entries):
        return Change(0, entries, self.limit)

    def then(self, a, b):
        removed = min(b.removes, a.open_after)
        absorbed = max(0, removed - (b.removes - b.absorbs))
        left, added = a.appends.length - removed, b.appends
        if absorbed:
            first = self.concat(self.cut(a.appends, left, left + absorbed), self.cut(added, 0, 1))
            added = self.concat(self.as_one(first), self.cut(added, 1, added.length))
        elif b.hollow:
            added = self.cut(added, 1, added.length)
        if left > 0:
            absorbs, hollow = a.absorbs, a.hollow
        elif left + absorbed > 0:
            absorbs, hollow = a.absorbs - left, a.hollow and b.hollow and left + absorbed == 1
        else:
            absorbs, hollow = absorbed, b.hollow and absorbed > 0
        return Change(
            a.removes + max(0, -left),
            self.concat(self.cut(a.appends, 0, left), added),
            min(b.open_after, a.open_after - removed + added.length),
            absorbs,
            hollow,
        )

    def join(self, a, b):
        seam = self.as_one(self.concat(a.last if a.middle else a.first, b.first))
        if not a.middle:
            return Stretch(seam, b.middle, b.last)
        if not b.middle:
            return Stretch(a.first, a.middle, seam)
        return Stretch(a.first, reduce(self.then, [a.middle, self.making(seam), b.middle]), b.last)

    def times(self, stretch, count):
        if not count:
            return self.idle
        half = self.times(stretch, count // 2)
        return self.join(self.join(half, half), stretch if count % 2 else self.idle)

    def history(self, stretch):
        changes = [self.making(stretch.first), stretch.middle, self.making(stretch.last)]
        return reduce(self.then, filter(None, changes), Change(0, self.none, 0))

    def line(self, item, budget):
        """Perform the first `budget` steps of a line and its body."""
        verb, n, body = item
        if verb == "repeat":
            size = steps(body)
            rounds, rest = divmod(budget, size)
            return self.join(self.times(self.block(body, size), rounds), self.block(body, rest))
        if verb == "add":
            return Stretch(Entries(1, (1, n, 0, self.top)), None, self.none)
        if verb == "group":
            inner = self.history(self.block(body, budget - 1))
            change = self.making(self.as_one(inner.appends))
        elif verb == "undo":
            change = Change(min(n, self.limit), self.none, max(0, self.limit - n))
        elif verb == "squash":
            n = min(n, self.limit)
            change = Change(n, Entries(1, self.none.move), self.limit - n + 1, n, True)
        elif verb == "keep":
            change = Change(0, self.none, min(n, self.limit))
        else:
            move = (1, 0, n, n) if verb == "set" else (-1, self.top, 0, self.top)
            change = self.making(Entries(1, move))
        return Stretch(self.none, change, self.none)

    def block(self, block, budget):
        result = self.idle
        for item in block:
            if not budget:
                break
            used = min(budget, steps([item]))
            if (id(item), used) not in self.whole:
                self.whole[id(item), used] = self.line(item, used)
            result = self.join(result, self.whole[id(item), used])
            budget -= used
        return result


def oracle(data: bytes) -> str:
    head, sizes, *rest = data.decode().splitlines()
    top, level, limit = map(int, head.split())
    count = int(sizes.split()[0])
    script = parse(iter(rest[:count]))
    assert count <= 60 and steps(script) <= E15
    model, lines = Desk(top, limit), []
    for stop in rest[count:]:
        change = model.history(model.block(script, int(stop)))
        length = change.appends.length
        lines.append(f"{moved(change.appends.move, level)} {length} {change.open_after}\n")
    return "".join(lines)
