from functools import cache
from typing import NamedTuple

T = 10**12
ANY = 10**18
BIG = 10**9


def text(source):
    """Lines are written with semicolons between them."""
    return "".join(line.strip() + "\n" for line in source.split(";") if line.strip())


def trimmed_doublings(levels, steps="fill 7; turn 1; drain 5; swap; fill 1"):
    """Each level doubles the one before and trims it at both ends."""
    source, size = f"repeat 1000; {steps}; end", 5000
    for level in range(levels):
        size = 3 * size - 2 * level - 7
        source = f"first {size}; skip {level + 3}; repeat 3; {source}; end; end; end"
    runs = "".join(f"run A {T // 200 + 977 * i} {ANY} 0 {BIG - i // 9};" for i in range(10))
    return text(f"tanks {BIG} 5 {BIG // 2} 70000; routine A; {source}; end; {runs}")


def mirrored_doublings():
    """Each routine is the one before and its opposite, less one step."""
    source = "tanks 1000 1 500 999 30; routine A; repeat 99999; fill 9; turn 1; drain 4; end; end;"
    for old, new in zip("ABCDEFGHIJKLMN", "BCDEFGHIJKLMNO", strict=True):
        source += f"routine {new}; skip 1; call {old}; back; call {old}; end; end; end;"
    return text(source + "".join(f"run O {400000007 + i} {ANY} 0 1000;" for i in range(10)))


EXAMPLES = [
    (
        text(
            """tanks 10 4 0 7; routine A; fill 5; turn 1; end;
            routine B; repeat 4; call A; end; drain 8; end;
            run B 3 100 0 10; run B 100 100 0 10; run A 5 0 0 10"""
        ),
        "steps 3 0 0 5 7 9\ndone 6 6 3 0 10 10\ndone 2 0 0 10 10 5\n",
    ),
    (
        text(
            """tanks 20 10 3; routine P; fill 2; batch; fill 6; swap; end; end;
            routine Q; back; first 2; skip 1; swap; fill 4; drain 1; swap; end; end; end; end;
            run P 9 0 5 20; run Q 9 0 0 20; run P 9 0 0 20"""
        ),
        "level 1 0 0 12 3\ndone 2 0 0 9 3\ndone 2 0 0 3 15\n",
    ),
    (text("tanks 10 3 1; routine F; flip; fill 5; swap; end; run F 9 9 0 10"), "done 3 2 0 1 10\n"),
    (
        text("tanks 10 7 6; routine D; halve; swap; double; end; run D 9 9 0 10"),
        "done 3 2 0 10 3\n",
    ),
]

EDGES = {
    "empty sequences": text(
        f"""tanks 1 0 1; routine A; end; routine B; repeat {T}; repeat {T}; batch; call A; end;
        first 0; swap; end; skip 2; swap; end; repeat 0; fill 1; end; end; end; end;
        routine C; swap; call B; end; run A 0 0 1 1; run B 0 0 1 1; run C 0 0 0 1; run C 1 0 0 1"""
    ),
    "the starting level is not checked": text(
        """tanks 9 9 4; routine A; drain 5; swap; fill 0; end; routine B; turn 0; end;
        run A 9 0 4 4; run B 1 0 5 9; run B 1 0 4 4"""
    ),
    "several limits at one step": text(
        """tanks 9 5 0; routine A; fill 7; end;
        run A 0 0 0 5; run A 1 2 0 5; run A 1 3 0 5; run A 1 3 9 9"""
    ),
    "the first broken limit in a batch": text(
        """tanks 9 5 0; routine A; batch; drain 5; fill 20; drain 4; end; end;
        run A 2 0 1 9; run A 2 0 0 9; run A 2 11 0 9; run A 3 11 0 8; run A 3 11 0 9"""
    ),
    "nested batches": text(
        """tanks 99 0 0; routine A; repeat 3; batch; fill 1; batch; fill 2; fill 3; end; end; end;
        end; run A 2 0 0 99; run A 5 0 0 99; run A 9 0 0 15; run A 9 0 0 99"""
    ),
    "trimmed batches": text(
        """tanks 99 50 0; routine A; batch; fill 1; fill 2; fill 4; fill 8; end; end;
        routine B; repeat 2; back; first 5; skip 2; call A; call A; end; end; end; end; end;
        run B 2 0 0 99; run B 4 0 0 99; run B 1 0 0 99; run B 4 0 0 99; run B 5 0 0 99"""
    ),
    "back is not undo": text(
        """tanks 10 8 1 5 0; routine A; fill 6; turn 5; drain 3; swap; end;
        routine B; call A; back; call A; end; back; back; call A; end; end; end;
        run A 2 9 0 10; run B 8 99 0 10; run B 8 99 0 10; run A 2 9 0 10"""
    ),
    "the level leaves and comes back": text(
        f"""tanks {BIG} 500 0; routine A; repeat {T}; fill 1000; drain 999; end; end;
        run A {T} 0 0 900000000; run A {T} 0 0 {BIG}; run A {T} 12345 0 {BIG}"""
    ),
    "a saturated tank never reaches the limit": text(
        f"""tanks 100 50 3; routine A; repeat {T}; fill 1000; drain 30; swap; end; end;
        run A {T} {ANY} 3 100; run A {T} {ANY} 71 100; run A {T} {ANY} 70 100"""
    ),
    "totals above 53 bits": text(
        f"""tanks 7 0 2; routine A; repeat {T}; fill 999999; end; end;
        routine B; back; call A; end; end; run A {T} 899999099999999992 0 7;
        run A {T} {ANY} 0 7; run B {T - 1} 0 0 7"""
    ),
    "a length that wraps to zero": text(
        f"""tanks 50 0 0; routine A; repeat {2**32}; repeat {2**32}; fill 1; end; end; swap; end;
        run A 30 {ANY} 0 50; run A {T} {ANY} 0 50"""
    ),
    "the far end of a vast sequence": text(
        f"""tanks 1000 500 200 900; routine A; fill 3; repeat {T}; repeat {T - 1}; repeat {T};
        fill 11; turn 1; drain 7; swap; fill 2; drain 5; fill 1; end; end; end; drain 100; end;
        routine B; back; skip 5; call A; end; end; end;
        routine C; back; first 999999999989; skip 17; call B; end; end; call A; end; end;
        routine D; back; first 41; call B; end; end; end;
        run B 23 {ANY} 0 1000; run D 99 {ANY} 0 1000; run C {T} {ANY} 0 1000;
        run B {T} {ANY} 0 1000"""
    ),
    "a vast batch cut short": text(
        f"""tanks {BIG} 0 0; routine A; batch; repeat {T}; repeat {T}; fill 1; swap; end; end;
        end; end; routine B; repeat 3; back; first 1000001; back; call A; end; end; end; end; end;
        run A {T} {ANY} 0 {BIG}; run A {T} 5 0 {BIG}; run B 2000001 0 0 {BIG};
        run B {T} 0 0 1200000; run B {T} 0 0 {BIG}"""
    ),
    "a huge repeat inside a zero repeat": text(
        f"""tanks 5 1 2; routine A; repeat 0; repeat {T}; repeat {T}; fill 1000000; end; end; end;
        first 3; repeat {T}; repeat {T}; fill 1000000; end; end; end; end; run A 3 {ANY} 0 5"""
    ),
    "trimmed doublings": trimmed_doublings(18),
    "flips and the level limit": text(
        f"""tanks 100 20 70; routine A; repeat {T}; flip; fill 1; flip; drain 2; swap; end; end;
        routine B; back; call A; end; end; run A {T} 0 10 85; run B {T} 0 5 90; run A 999 9 0 100"""
    ),
    "one excess is spilled and lacked": text(
        """tanks 100 93 96 99; routine A; fill 5; flip; drain 5; flip; fill 5; turn 1; end;
        routine B; repeat 50; call A; end; end; routine C; back; call B; end; end;
        run A 6 99 0 100; run B 299 999 0 100; run C 300 9999 0 100"""
    ),
    "a drift that spills and lacks by turns": text(
        f"""tanks {BIG} 123456789 987654321 500000001; routine A; repeat {T}; fill 7; flip;
        drain 11; flip; turn 1; end; end; routine B; repeat {T}; repeat 999; drain 3; end; flip;
        repeat 1001; fill 2; end; flip; swap; end; end; run A 1000000007 {ANY} 0 {BIG};
        run B 3000000001 {ANY} 0 {BIG}; run A {T} 123456789 0 {BIG}; run B {T} 0 0 {BIG};
        run A {T} {ANY} 0 {BIG}"""
    ),
    "a tank that never settles on one side": text(
        f"""tanks 1000000 400000 17; routine A; repeat 70001; fill 9; flip; drain 4; flip; end;
        flip; end; routine B; repeat {T}; call A; back; skip 3; call A; end; end; flip; turn 1;
        end; end; run B 999999999 {ANY} 0 1000000; run B {T} 77777777777 0 1000000;
        run B {T} {ANY} 0 1000000"""
    ),
    "a tank smaller than a step": text(
        f"""tanks 1 0 1; routine A; repeat {T}; fill 1; flip; drain 2; swap; flip; fill 3; end; end;
        run A 1000001 {ANY} 0 1; run A {T} 999999 0 1; run A {T} {ANY} 0 1"""
    ),
    "flipped doublings": trimmed_doublings(18, "fill 7; flip; drain 5; flip; turn 1"),
    "mirrored doublings": mirrored_doublings(),
    "rounding drives a drift": text(
        f"""tanks {BIG} 987654321 123456789 555555555; routine A; repeat {T}; halve; double;
        drain 1; turn 1; end; end; routine B; repeat {T}; halve; halve; fill 1; double; double;
        fill 3; flip; halve; double; flip; swap; end; end; routine C; back; call B; end; end;
        run A 400000001 {ANY} 0 {BIG}; run B {T} 0 0 {BIG}; run A {T} 0 77777777 {BIG};
        run C 100000007 {ANY} 0 {BIG}; run B {T} 123456 0 {BIG}; run A {T} 0 0 {BIG}"""
    ),
    "halving keeps two levels apart": text(
        f"""tanks {BIG} 0 1 {BIG} 0; routine A; repeat 4; repeat 99999; fill 1; halve; end;
        repeat 29; double; end; turn 1; end; end; routine B; repeat {T}; call A; flip; swap;
        end; end; routine C; repeat {T}; repeat 77; halve; flip; end; drain 1000000; double;
        turn 1; end; end; run A {T} 0 0 {BIG}; run B {T} 0 0 {BIG}; run C {T} {ANY} 0 {BIG}"""
    ),
    "doubling keeps one level in the middle": text(
        f"""tanks {BIG} 700000 699999 700001 700000; routine A; repeat 4; repeat 99999; double;
        drain 700000; end; turn 1; end; end; routine B; repeat {T}; call A; fill 1; swap; drain 1;
        turn 1; end; end; run A {T} {ANY} 0 {BIG}; run B 99999999 {ANY} 0 {BIG};
        run B {T} {ANY} 0 {BIG}"""
    ),
    "spills above 64 bits": text(
        f"""tanks {2**29} 1 {2**29} {2**29} {2**29}; routine A; repeat {2**35}; double; end; end;
        routine B; repeat {T}; repeat {2**33}; double; turn 1; end; end; end; routine C; swap;
        batch; call A; end; end; run C {T} {ANY} 0 {2**29}; run A {T} {ANY} 0 {2**29};
        run B {T} {ANY} 0 {2**29}; run A {T} {ANY - 1} 0 {2**29}"""
    ),
    "rounded doublings": trimmed_doublings(18, "halve; fill 2; double; drain 1; turn 1"),
}


def random_body(rng, budget, names, amount, count):
    lines = []
    while len(lines) < budget:
        room = budget - len(lines)
        roll = rng.random()
        if room >= 4 and roll < 0.55:
            word = rng.choice(["repeat", "repeat", "repeat", "first", "skip", "back", "batch"])
            inner = random_body(rng, rng.randint(2, room - 2), names, amount, count)
            if word in ("first", "skip"):
                inner_length = parse_body(iter([*inner, "end"]), names).size
                word += f" {rng.randint(0, min(inner_length + 1, T))}"
            elif word == "repeat":
                word += f" {count()}"
            lines += [word, *inner, "end"]
        elif names and roll > 0.8:
            lines.append(f"call {rng.choice(list(names))}")
        else:
            moves = [f"fill {amount()}", f"drain {amount()}"] * 2 + ["double", "halve"]
            lines.append(rng.choice([*moves, f"turn {rng.randint(0, 9)}", "swap", "flip"]))
    return lines


def random_case(rng, large):
    capacity = rng.choice([10**3, 10**7, BIG, BIG]) if large else rng.randint(8, 60)
    top = rng.choice([9, 1000, 10**6]) if large else 7
    levels = [rng.randint(capacity // 4, capacity) for _ in range(rng.randint(2, 4))]
    lines = [f"tanks {capacity} " + " ".join(map(str, levels))]

    def count():
        return rng.randint(2, 10 ** rng.choice([1, 3, 6, 12]) if large else 5)

    names = {}
    for name in rng.sample("ABCDEFGHXYZ", 4):
        body = random_body(rng, rng.randint(8, 22), names, lambda: rng.randint(0, top), count)
        body = [f"repeat {count()}", *body, "end"]
        names[name] = parse_body(iter([*body, "end"]), names)
        lines += [f"routine {name}", *body, "end"]
    for _ in range(5 if large else 10):
        steps = rng.randint(0, rng.choice([10**6, T, T]) if large else 70)
        spill = rng.choice([ANY, rng.randint(0, 10 ** rng.randint(0, 14) if large else 20)])
        low = rng.choice([0, 0, rng.randint(0, capacity // 4)])
        high = capacity - rng.choice([0, 0, rng.randint(0, capacity // 4)])
        lines.append(f"run {rng.choice(list(names))} {steps} {spill} {low} {high}")
    return "\n".join(lines) + "\n"


def rounding_case(rng):
    """Loops that halve about as often as they double, so that the tanks drift and stay apart."""
    capacity = rng.choice([BIG, BIG - 1, 2**29, rng.randint(10**6, BIG)])
    levels = [rng.randint(0, capacity) for _ in range(rng.randint(2, 4))]
    lines = [f"tanks {capacity} " + " ".join(map(str, levels))]

    def nudge():
        return f"{rng.choice(['fill', 'drain'])} {rng.randint(0, rng.choice([1, 3, 9]))}"

    for name in "ABC":
        body = []
        for _ in range(2):
            depth = rng.choice([1, 1, 2, 3, 5, 11, 20, 28, 29])
            down = [f"repeat {depth}", "halve", rng.choice([nudge(), "flip", "fill 1"]), "end"]
            if rng.random() < 0.5:
                body += [*down, nudge(), "back", *down, "end", nudge()]
            else:
                body += [f"repeat {depth}", "halve", "end", rng.choice([nudge(), "flip"])]
                body += [f"repeat {depth}", "double", "end", nudge()]
        move = rng.choice(["turn 1", "swap"])
        lines += [f"routine {name}", f"repeat {T}", *body, move, "end", "end"]
    for index in range(7):
        steps = rng.randint(0, 10 ** min(12, 3 + 2 * index))
        spill = rng.choice([ANY, rng.randint(0, 10 ** rng.randint(0, 14))])
        high = capacity - rng.choice([0, 0, 1, rng.randint(0, capacity // 9)])
        lines.append(f"run {rng.choice('ABC')} {steps} {spill} {rng.choice([0, 0, 0, 1])} {high}")
    return "\n".join(lines) + "\n"


def generate(rng):
    for index in range(14):
        yield random_case(rng, large=index % 2 == 0)
    for _ in range(8):
        yield rounding_case(rng)


class Part:
    """A statement or body as written, with its exact length."""

    def __init__(self, kind, size, count=0, parts=()):
        self.kind, self.size, self.count, self.parts = kind, size, count, parts


def parse_body(lines, routines):
    parts = []
    while (line := next(lines)) != "end":
        word, _, operand = line.partition(" ")
        if word == "call":
            parts.append(routines[operand])
            continue
        count = int(operand or 0)
        if word in ("double", "halve"):
            parts.append(Part("scale", 1, 1 if word == "double" else -1))
            continue
        if word in ("fill", "drain", "turn", "swap", "flip"):
            parts.append(Part(word, 1, count))
            continue
        body = parse_body(lines, routines)
        sizes = {
            "repeat": count * body.size,
            "first": min(count, body.size),
            "skip": max(0, body.size - count),
        }
        parts.append(Part(word, sizes.get(word, body.size), count, [body]))
    return Part("body", sum(part.size for part in parts), 0, parts)


def step_at(part, index):
    """A step's kind, its signed amount, and how many of its batch come before and after it."""
    if part.kind == "body":
        for inner in part.parts:
            if index < inner.size:
                return step_at(inner, index)
            index -= inner.size
    if not part.parts:
        return part.kind, part.count, 0, 0
    body, rest = part.parts[0], part.size - 1 - index
    if part.kind == "repeat":
        return step_at(body, index % body.size)
    if part.kind == "back":
        kind, amount, before, after = step_at(body, rest)
        return kind, -amount, after, before
    kind, amount, before, after = step_at(body, index + (part.kind == "skip") * part.count)
    if part.kind == "batch":
        return kind, amount, index, rest
    return kind, amount, min(before, index), min(after, rest)


def do_step(kind, amount, levels, capacity):
    """The levels after a step, and what it spills and lacks."""
    if kind == "flip":
        return [capacity - levels[0], *levels[1:]], 0, 0
    if kind == "swap":
        return [levels[1], levels[0], *levels[2:]], 0, 0
    if kind == "turn":
        return [levels[(i + amount) % len(levels)] for i in range(len(levels))], 0, 0
    if kind == "scale":
        level = levels[0] * 2 if amount > 0 else levels[0] // 2
    else:
        level = levels[0] + (amount if kind == "fill" else -amount)
    return [max(0, min(level, capacity)), *levels[1:]], max(0, level - capacity), max(0, -level)


class Stretch:
    """A summary for each tank, and either two shorter stretches or one step."""

    def __init__(self, tanks, halves=(), step=None):
        self.tanks, self.halves, self.step = tanks, halves, step


class Tank(NamedTuple):
    """A level x becomes (x + b >> k << j) + c, kept between what an empty and a full tank become,
    and is then flipped or not. The half-open ranges hold the starting levels that keep the level
    limit and those that neither spill nor lack."""

    to: int
    flipped: bool
    form: tuple
    empty: int
    full: int
    safe: tuple
    clean: tuple


def shortcut(capacity, tanks, low, high):
    """Summaries of stretches that are too long to follow."""
    every, same = (0, capacity + 1), (0, 0, 0, 0)

    def upright(tank, x):
        b, k, j, c = tank.form
        return max(tank.empty, min((x + b >> k << j) + c, tank.full))

    def final(tank, x):
        return capacity - upright(tank, x) if tank.flipped else upright(tank, x)

    def mirrored(g):
        b, k, j, c = g.form
        form = (1 << k) - 1 - capacity - b, k, j, capacity - c
        ranges = ((capacity + 1 - stop, capacity + 1 - start) for start, stop in g[5:])
        return Tank(g.to, not g.flipped, form, capacity - g.full, capacity - g.empty, *ranges)

    def reach(f, y):
        b, k, j, c = f.form
        return 0 if y <= f.empty else capacity + 1 if y > f.full else (-(c - y >> j) << k) - b

    def substitute(inner, outer):
        b, k, j, c = inner
        between, down, up, after = c + outer[0], *outer[1:]
        if down <= j:
            j, c = j - down + up, (between >> down << up) + after
        else:
            b, k, j, c = b + (between >> j << k), k + down - j, up, after
        b, c = b % (1 << k), c + (b >> k << j)
        # Levels are below 2**31, so at most one longer stair, or one taller, can be seen.
        if k > 32:
            b, k = max(0, b - (1 << k) + (1 << 32)), 32
        if j > 32:
            c, j = (c >> j << 32) + min(c % (1 << j), 1 << 31), 32
        return b, k, j, c

    def chain(f, g):
        if f.flipped:
            g = mirrored(g)
        empty, full = upright(g, f.empty), upright(g, f.full)
        form = substitute(f.form, g.form) if empty < full else same
        safe = max(f.safe[0], reach(f, g.safe[0])), min(f.safe[1], reach(f, g.safe[1]))
        clean = max(f.clean[0], reach(f, g.clean[0])), min(f.clean[1], reach(f, g.clean[1]))
        return Tank(g.to, g.flipped, form, empty, full, safe, clean)

    def then(first, second):
        if first is None or second is None:
            return first or second
        return Stretch([chain(f, second.tanks[f.to]) for f in first.tanks], (first, second))

    def single(kind, amount):
        idle = [Tank(i, False, same, 0, capacity, every, every) for i in range(tanks)]
        moved = list(idle)
        if kind in ("turn", "swap"):
            order = do_step(kind, amount, list(range(tanks)), capacity)[0]
            moved = [idle[order.index(i)] for i in range(tanks)]
        elif kind == "flip":
            moved[0] = idle[0]._replace(flipped=True)
        else:
            net = {"fill": amount, "drain": -amount}.get(kind, 0)
            form, clean = (0, 0, 0, net), (-net, capacity + 1 - net)
            if kind == "scale":
                form = (0, 0, 1, 0) if amount > 0 else (0, 1, 0, 0)
                clean = (0, capacity // 2 + 1) if amount > 0 else every
            empty, full = (do_step(kind, amount, [x], capacity)[0][0] for x in (0, capacity))
            moved[0] = Tank(0, False, form, empty, full, every, clean)
        guard = [idle[0]._replace(safe=(low, high + 1)), *idle[1:]]
        return Stretch([chain(f, guard[f.to]) for f in moved], step=(kind, amount))

    @cache
    def losses(piece, place, x):
        if x in range(*piece.tanks[place].clean):
            return 0, 0
        if not piece.halves:
            return do_step(*piece.step, [x], capacity)[1:]
        first, second = piece.halves
        a = losses(first, place, x)
        b = losses(second, first.tanks[place].to, final(first.tanks[place], x))
        return a[0] + b[0], a[1] + b[1]

    @cache
    def copies(body, count, back):
        if count <= 1:
            return stretch(body, 0, body.size * count, back)
        half = copies(body, count // 2, back)
        return then(then(half, half), copies(body, count % 2, back))

    @cache
    def stretch(part, start, stop, back):
        if start >= stop:
            return None
        if not part.parts:
            return single(part.kind, -part.count if back else part.count)
        body, pieces = part.parts[0], []
        if part.kind == "back":
            return stretch(body, part.size - stop, part.size - start, not back)
        if part.kind == "body":
            for inner in part.parts:
                pieces.append(stretch(inner, max(start, 0), min(stop, inner.size), back))
                start, stop = start - inner.size, stop - inner.size
        elif part.kind == "repeat":
            (a, head), (b, tail) = divmod(start, body.size), divmod(stop, body.size)
            if a == b:
                return stretch(body, head, tail, back)
            pieces = [stretch(body, head, body.size, back), copies(body, b - a - 1, back)]
            pieces.append(stretch(body, 0, tail, back))
        else:
            offset = (part.kind == "skip") * part.count
            return stretch(body, start + offset, stop + offset, back)
        total = None
        for piece in reversed(pieces) if back else pieces:
            total = then(total, piece)
        return total

    def leap(part, start, stop, state):
        before, spilled, lacked, safe = state
        levels = list(before)
        piece = stretch(part, start, stop, False)
        for place, tank in enumerate(piece.tanks if piece else []):
            x = before[place]
            levels[tank.to] = final(tank, x)
            spill, lack = losses(piece, place, x)
            spilled, lacked = spilled + spill, lacked + lack
            safe = safe and x in range(*tank.safe)
        return levels, spilled, lacked, safe

    return leap


PLAIN_STEPS = 100


def run(part, start, levels, capacity, limits):
    """The reason, the number of steps performed, and the state after them."""
    max_steps, max_spill, low, high = limits
    leap = shortcut(capacity, len(levels), low, high)
    states = {0: (levels, 0, 0, True)}
    count = 0
    while True:
        if count == PLAIN_STEPS:
            # Bisect for the longest prefix that breaks no limit.
            room = min(max_steps, part.size - start)
            stride = room - count
            while stride:
                state = leap(part, start + count, start + count + stride, states[count])
                if state[3] and state[1] <= max_spill:
                    count += stride
                    states[count] = state
                else:
                    room = count + stride - 1
                stride = (room - count + 1) // 2
        if start + count == part.size:
            return "done", count, states[count]
        kind, amount, before, _ = step_at(part, start + count)
        levels, spilled, lacked = do_step(kind, amount, states[count][0], capacity)
        spilled, lacked = spilled + states[count][1], lacked + states[count][2]
        broken = {
            "steps": count + 1 > max_steps,
            "spill": spilled > max_spill,
            "level": not low <= levels[0] <= high,
        }
        for reason in broken:
            if broken[reason]:
                count -= before
                state = states.get(count) or leap(part, start, start + count, states[0])
                return reason, count, state
        count += 1
        states[count] = (levels, spilled, lacked, True)


def oracle(data):
    lines = iter(data.decode().splitlines())
    capacity, *levels = map(int, next(lines).split()[1:])
    routines, bookmarks, out = {}, {}, []
    for line in lines:
        word, name, *limits = line.split()
        if word == "routine":
            routines[name], bookmarks[name] = parse_body(lines, routines), 0
            continue
        reason, count, (levels, spilled, lacked, _) = run(
            routines[name], bookmarks[name], levels, capacity, list(map(int, limits))
        )
        bookmarks[name] += count
        out.append(" ".join(map(str, [reason, count, spilled, lacked, *levels])) + "\n")
    return "".join(out)
