import sys
from dataclasses import dataclass
from typing import NamedTuple

FAR = 10**18
NAMES = "abcd"
FOLDED = -FAR


@dataclass(eq=False, slots=True)
class Move:
    """Any series of edits: a slope of 1 or -1, clamped between its values at 0 and at M."""

    at_zero: int
    at_top: int
    shift: int
    # If nothing is clamped, the peak from level v is the larger of rise + v and fall - v.
    rise: int = 0
    fall: int = 0
    halves: tuple = ()
    is_add: bool = False

    def apply(self, level):
        if self.at_zero <= self.at_top:
            return max(self.at_zero, min(self.at_top, self.shift + level))
        return max(self.at_top, min(self.at_zero, self.shift - level))

    def then(self, other):
        rise, fall = self.shift + other.rise, other.fall - self.shift
        if self.at_zero > self.at_top:
            rise, fall = fall, rise
        shift = other.shift + (self.shift if other.at_zero <= other.at_top else -self.shift)
        ends = other.apply(self.at_zero), other.apply(self.at_top)
        return Move(*ends, shift, max(self.rise, rise), max(self.fall, fall), (self, other))

    def meter(self, level, known):
        """The clips and the peak from a level. Once clamped, it follows the path from 0 or M."""
        end = self.apply(level)
        if end not in (self.at_zero, self.at_top):
            return 0, max(self.rise + level, self.fall - level)
        if not self.halves:
            return int(self.is_add and end != level + self.shift), max(level, end)
        if (self, level) not in known:
            first, second = self.halves
            a, b = first.meter(level, known), second.meter(first.apply(level), known)
            known[self, level] = a[0] + b[0], max(a[1], b[1])
        return known[self, level]


@dataclass(eq=False, slots=True)
class Part:
    """One step, a whole group, or two parts in a row."""

    steps: int
    verb: str = ""
    number: int = 0
    move: Move | None = None
    body: "Part | None" = None
    halves: tuple = ()
    reads: int = 0  # a bit for each name that it uses before it marks it
    sets: int = 0


class State(NamedTuple):
    """A mark is the number of open and shelved entries that are older than it.

    None stands for 0. A fold may take the number below 1, and it then stands for 1. Once a step
    has used such a mark it is FOLDED, so that its distance from the newest entry is forgotten.
    """

    open: int = 0
    shelf: int = 0
    adding: bool = False
    marks: tuple = (None,) * len(NAMES)


class Slide(NamedTuple):
    """What steps do to the marks that they do not name."""

    lost: int = 0  # marks up to this one become 0
    shift: int = 0
    cap: int = FAR

    def apply(self, mark):
        if mark is None or max(1, mark) <= self.lost:
            return None
        return min(mark - self.shift, self.cap)

    def then(self, other):
        lost = self.lost
        if other.lost:
            lost = FAR if self.cap <= other.lost else max(lost, other.lost + self.shift)
        return Slide(lost, self.shift + other.shift, min(self.cap - other.shift, other.cap))


class Run(NamedTuple):
    """A part performed from some state.

    It is *free* if it meets no end of the history, and then does just the same with `low` to `high`
    entries open. *Point* j is the end of the j-th open or shelved entry. Each point from 1 to
    `intact` was there before, `slide.shift` places higher.
    """

    state: State
    slide: Slide
    sealed: int
    intact: int
    low: int
    high: int

    def raised(self, more):
        held, shelf, adding, marks = self.state
        marks = tuple(None if m is None else m + more for m in marks)
        slide = Slide(0, self.slide.shift, self.slide.cap + more)
        state = State(held + more, shelf, adding, marks)
        return Run(state, slide, 0, self.intact + more, self.low, self.high)


def pair(a, b):
    if not a or not b:
        return a or b
    reads = a.reads | b.reads & ~a.sets
    return Part(a.steps + b.steps, halves=(a, b), reads=reads, sets=a.sets | b.sets)


def times(part, count):
    if count == 1:
        return part
    half = times(part, count // 2)
    return pair(pair(half, half), part if count % 2 else None)


def view(part, state):
    """The state as far as a part depends on it, and the same apart from the number open."""
    held, shelf, adding, marks = state
    read = [m for i, m in enumerate(marks) if part.reads >> i & 1]
    gaps = (None if m is None else FAR if m < FOLDED // 2 else held - m for m in read)
    return part, shelf, adding, *gaps


class Desk:
    def __init__(self, top, limit, depth):
        self.top, self.limit, self.depth = top, limit, depth
        self.free, self.bound, self.origins = {}, {}, {}

    def parse(self, rows):
        """Read lines up to the next `end`."""
        top, block = self.top, None
        for row in rows:
            verb, _, word = row.partition(" ")
            if verb == "end":
                break
            n = NAMES.index(word) if word.isalpha() else int(word or 0)
            if verb == "repeat":
                part = times(self.parse(rows), n)
            elif verb == "group":
                part = self.group(self.parse(rows))
            elif verb == "add":
                move = Move(max(0, n), min(top, top + n), n, max(0, n), is_add=True)
                part = Part(1, verb, n, move)
            elif verb in ("set", "flip"):
                part = Part(1, verb, n, Move(n, n, 0) if word else Move(top, 0, top, 0, top))
            elif verb == "mark":
                part = Part(1, verb, n, sets=1 << n)
            else:
                part = Part(1, verb, n, reads=1 << n if word.isalpha() else 0)
            block = pair(block, part)
        return block

    def group(self, body):
        move = self.outcome(body)[0]
        return Part(1 + (body.steps if body else 0), "group", move=move, body=body)

    def prefix(self, part, steps):
        if steps in (0, part.steps):
            return part if steps else None
        if not part.halves:
            return self.group(self.prefix(part.body, steps - 1))
        first, second = part.halves
        if steps <= first.steps:
            return self.prefix(first, steps)
        return pair(first, self.prefix(second, steps - first.steps))

    def step(self, part, state):
        verb, n = part.verb, part.number
        held, shelf, adding, marks = state
        # With `low` to `high` entries open, the step meets no end of the history.
        after, intact, shift, limit, low, high = held, FAR, 0, self.limit, 1, self.limit
        if part.move:
            intact = held - (adding and verb == "add")
            after, shelf = intact + 1, 0
            high -= after - held
        elif part.reads:
            mark = FOLDED if marks[n] is None else marks[n]
            older = 0 if marks[n] is None else min(held, max(1, mark))
            if verb == "fold":
                shift, high = max(0, older - 1), min(high, max(1, held - mark + 1))
                after, shelf = held - shift, 0
            else:
                after, shelf = min(held, older + (verb == "squash")), 0
                intact, low = older, max(1, held - mark + 2)
        elif verb == "undo":
            after, low = max(0, held - n), n + 1
            shelf = min(self.depth, shelf + held - after)
        elif verb == "redo" and n <= shelf:
            after, shelf = held + n, shelf - n
        elif verb == "rewind":
            after, shelf, high = min(held, n), 0, n
        elif verb == "keep":
            limit = high = n
        elif verb in ("squash", "fold") and held:
            after, shelf, low = max(1, held - n + 1), 0, n
            intact, shift = (after - 1, 0) if verb == "squash" else (FAR, held - after)
        cap = held if part.move else after + shelf
        sealed = max(0, after - limit)
        slide = Slide(0 if cap else FAR, shift, cap).then(Slide(sealed, sealed))
        marks = [slide.apply(m) for m in marks]
        if verb == "mark":
            marks[n] = cap or None
        elif part.reads and marks[n] is not None and (verb == "fold" or mark <= 1):
            marks[n] = FOLDED
        state = State(after - sealed, shelf, verb == "add", tuple(marks))
        return Run(state, slide, sealed, intact - sealed, low, high)

    def run(self, part, state):
        if not part.halves:
            return self.step(part, state)
        key, held = view(part, state), state.open
        start, run = self.free.get(key, (0, None))
        run = run.raised(held - start) if run and run.low <= held <= run.high else None
        run = run or self.bound.get((key, held))
        if run:
            named = part.reads | part.sets
            pairs = enumerate(zip(state.marks, run.state.marks, strict=True))
            marks = tuple(new if named >> i & 1 else run.slide.apply(m) for i, (m, new) in pairs)
            return Run(State(*run.state[:3], marks), *run[1:])
        a = self.run(part.halves[0], state)
        b = self.run(part.halves[1], a.state)
        drift = a.state.open - held
        low, high = max(a.low, b.low - drift), min(a.high, b.high - drift)
        intact = min(b.intact, a.intact - b.slide.shift)
        run = Run(b.state, a.slide.then(b.slide), a.sealed + b.sealed, intact, low, high)
        if low <= held <= high:
            self.free[key] = held, run
        else:
            self.bound[key, held] = run
        return run

    def origin(self, part, state, point):
        """A point after a part, as a point before it and the move, if any, from there."""
        run, held = self.run(part, state), state.open
        is_free = run.low <= held <= run.high
        if 0 < point <= run.intact:
            return point + run.slide.shift, None
        if not point and (is_free or not part.halves):
            return run.sealed, None
        if not part.halves:
            return held, part.move
        key = view(part, state), None if is_free else held, point - held
        if key not in self.origins:
            first, second = part.halves
            middle, b = self.origin(second, self.run(first, state).state, point)
            start, a = self.origin(first, state, middle)
            self.origins[key] = start - held, a.then(b) if a and b else a or b
        start, move = self.origins[key]
        return start + held, move

    def outcome(self, part):
        """The move of the edits that stand, if any, and three counts, from an empty history."""
        if not part:
            return None, 0, 0, 0
        run = self.run(part, State())
        held, shelf = run.state[:2]
        return self.origin(part, State(), held)[1], run.sealed + held, held, shelf


def solve(text):
    sys.setrecursionlimit(100000)
    head, sizes, *rows = text.splitlines()
    top, level, limit, depth = map(int, head.split())
    count = int(sizes.split()[0])
    desk = Desk(top, limit, depth)
    script = desk.parse(iter(rows[:count]))
    output = []
    for stop in rows[count:]:
        move, *counts = desk.outcome(desk.prefix(script, int(stop)))
        move = move or Move(0, top, 0)
        numbers = move.apply(level), *counts, *move.meter(level, {})
        output.append(" ".join(map(str, numbers)) + "\n")
    return "".join(output)


if __name__ == "__main__":
    print(solve(sys.stdin.read()), end="")
