# Keeps the moves of squashed entries when an undo cuts just below their new entry.
import sys
from typing import NamedTuple


class Move(NamedTuple):
    """Any series of edits: a slope of 1 or -1, clamped between its values at 0 and at M."""

    at_zero: int
    at_top: int
    shift: int

    def sign(self):
        return 1 if self.at_zero <= self.at_top else -1

    def apply(self, level):
        low, high = sorted((self.at_zero, self.at_top))
        return max(low, min(high, self.sign() * level + self.shift))

    def then(self, other):
        shift = other.sign() * self.shift + other.shift
        return Move(other.apply(self.at_zero), other.apply(self.at_top), shift)


class Change(NamedTuple):
    """What steps do to a history with L open entries: remove some, then append others."""

    removes: int
    length: int
    open_after: int
    move: Move
    # The newest `drops` of the entries removed are undone. The rest join the first one appended.
    drops: int = 0
    # The first entry appended is nothing but those, so it is missing if none of them is open.
    hollow: bool = False
    # The entries appended: the oldest `kept` of one change, the move of all that are not undone,
    # and those of another.
    parts: tuple = ()


class Stretch(NamedTuple):
    """Steps, with the adds at each end set apart because a neighbour may join them."""

    steps: int
    first: Change
    middle: Change | None  # None if every step is an add
    last: Change


class Line(NamedTuple):
    verb: str
    whole: Stretch
    body: list
    once: Stretch | None


class Desk:
    def __init__(self, top, limit):
        self.top, self.limit = top, limit
        self.nothing = Change(0, 0, limit, Move(0, top, 0))
        self.idle = Stretch(0, self.nothing, None, self.nothing)

    def entry(self, move):
        return Change(0, 1, self.limit, move)

    def oldest(self, change, count):
        """The move made by the oldest `count` entries that a change appends."""
        move = self.nothing.move
        while 0 < count < change.length:
            older, kept, kept_move, newer = change.parts
            if count < kept:
                change = older
            else:
                count = count + newer.length - change.length if count > kept else 0
                move, change = move.then(kept_move), newer
        return move.then(change.move) if count else move

    def then(self, a, b):
        removed = min(b.removes, a.open_after)
        undone = min(b.drops, a.open_after)
        kept = max(0, a.length - removed)
        alive = max(0, a.length - undone)
        missing = b.hollow and undone == a.open_after
        added = b.length - missing
        kept_move = self.oldest(a, alive)
        return Change(
            a.removes + max(0, removed - a.length),
            kept + added,
            min(b.open_after, a.open_after - removed + added),
            kept_move.then(b.move),
            a.drops if alive else a.removes + undone - a.length,
            a.hollow if kept else b.hollow and not missing and alive <= a.hollow,
            (a, kept, kept_move, b),
        )

    def merge(self, a, b):
        return self.entry(a.move.then(b.move)) if a.length or b.length else self.nothing

    def join(self, a, b):
        steps = a.steps + b.steps
        if a.middle is None:
            return Stretch(steps, self.merge(a.first, b.first), b.middle, b.last)
        seam = self.merge(a.last, b.first)
        if b.middle is None:
            return Stretch(steps, a.first, a.middle, seam)
        return Stretch(steps, a.first, self.then(self.then(a.middle, seam), b.middle), b.last)

    def times(self, stretch, count):
        result = self.idle
        for bit in f"{count:b}":
            result = self.join(result, result)
            if bit == "1":
                result = self.join(result, stretch)
        return result

    def close(self, stretch):
        """What the steps do to an empty history."""
        change = self.nothing._replace(open_after=0)
        for part in (stretch.first, stretch.middle or self.nothing, stretch.last):
            change = self.then(change, part)
        return change

    def group(self, body):
        inner = self.close(body)
        change = self.entry(inner.move) if inner.length else self.nothing
        return Stretch(body.steps + 1, self.nothing, change, self.nothing)

    def step(self, verb, n):
        top, limit, nothing = self.top, self.limit, self.nothing
        if verb == "add":
            return Stretch(1, self.entry(Move(max(0, n), min(top, top + n), n)), None, nothing)
        if verb == "undo":
            n = min(n, limit)
            change = Change(n, 0, limit - n, nothing.move, drops=n)
        elif verb == "squash":
            n = min(n, limit)
            change = Change(n, 1, limit - n + 1, nothing.move, hollow=True)
        elif verb == "keep":
            change = nothing._replace(open_after=min(n, limit))
        else:
            change = self.entry(Move(n, n, 0) if verb == "set" else Move(top, 0, top))
        return Stretch(1, nothing, change, nothing)

    def parse(self, rows):
        """Read lines up to the next `end`; return them and the stretch that they make."""
        lines, total = [], self.idle
        for row in rows:
            verb, _, number = row.partition(" ")
            if verb == "end":
                break
            body, once = self.parse(rows) if verb in ("repeat", "group") else ([], None)
            if verb == "repeat":
                whole = self.times(once, int(number))
            elif verb == "group":
                whole = self.group(once)
            else:
                whole = self.step(verb, int(number or 0))
            lines.append(Line(verb, whole, body, once))
            total = self.join(total, whole)
        return lines, total

    def perform(self, lines, stop):
        result = self.idle
        for line in lines:
            left = stop - result.steps
            if left == 0:
                break
            if line.whole.steps <= left:
                part = line.whole
            elif line.verb == "group":
                part = self.group(self.perform(line.body, left - 1))
            else:
                rounds, rest = divmod(left, line.once.steps)
                part = self.join(self.times(line.once, rounds), self.perform(line.body, rest))
            result = self.join(result, part)
        return result


def main():
    head, sizes, *rows = sys.stdin.read().splitlines()
    top, level, limit = map(int, head.split())
    count = int(sizes.split()[0])
    desk = Desk(top, limit)
    script, _ = desk.parse(iter(rows[:count]))
    for stop in rows[count:]:
        change = desk.close(desk.perform(script, int(stop)))
        print(change.move.apply(level), change.length, change.open_after)


main()
