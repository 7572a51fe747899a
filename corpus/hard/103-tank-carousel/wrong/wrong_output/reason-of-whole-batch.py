# Takes the reason from the whole batch, not from the first step that breaks a limit.
import sys
from functools import cache
from typing import NamedTuple

# A reference to a sequence is twice its node's index, plus one if it is read backwards.
EMPTY = 0
VAST = 2**30  # more than any capacity
nodes = []


class Node(NamedTuple):
    kind: str
    length: int
    count: int = 0
    left: int = EMPTY
    right: int = EMPTY


def add(*fields):
    nodes.append(Node(*fields))
    return 2 * len(nodes) - 2


def length(ref):
    return nodes[ref // 2].length


def view(ref):
    """The node as it looks in the reference's direction."""
    node = nodes[ref // 2]
    if ref % 2 == 0:
        return node
    if node.kind == "join":
        return node._replace(left=node.right ^ 1, right=node.left ^ 1)
    if node.kind in ("fill", "turn", "scale"):
        return node._replace(count=-node.count)
    return node._replace(left=node.left ^ 1)


def join(left, right):
    if length(left) == 0 or length(right) == 0:
        return left if length(left) else right
    return add("join", length(left) + length(right), 0, left, right)


def repeat(body, count):
    return add("repeat", length(body) * count, count, body) if length(body) * count else EMPTY


def batch(body):
    return add("batch", length(body), 0, body) if length(body) else EMPTY


def cut(ref, k, first):
    """The first k steps of a sequence, or else the others."""
    if k == 0:
        return EMPTY if first else ref
    if k >= length(ref):
        return ref if first else EMPTY
    kind, _, count, left, right = view(ref)
    if kind == "batch":
        return batch(cut(left, k, first))
    if kind == "repeat":
        whole, part = divmod(k, length(left))
        piece = cut(left, part, first)
        if first:
            return join(repeat(left, whole), piece)
        return join(piece, repeat(left, count - whole - 1))
    if k < length(left):
        return join(cut(left, k, first), EMPTY if first else right)
    return join(left if first else EMPTY, cut(right, k - length(left), first))


def clamp(x, low, high):
    return max(low, min(x, high))


def parts(ref, copies):
    """What copies of a sequence are made of, as (reference, copies). A step has no parts."""
    kind, _, count, left, right = view(ref)
    if copies > 1:
        return [(ref, copies // 2), (ref, copies - copies // 2)]
    inner = {"join": [(left, 1), (right, 1)], "batch": [(left, 1)], "repeat": [(left, count)]}
    return inner.get(kind, [])


class Flow(NamedTuple):
    """What a sequence does to one tank: a staircase, and then a flip or not. Levels below `start`
    become `low`. From there the stairs are `width` wide, and go up from `second` by `rise` as far
    as `high`. Starting levels in `safe` keep the level limit; those in `clean` are never clamped."""

    to: int
    flipped: bool
    low: int
    high: int
    start: int
    second: int
    width: int
    rise: int
    safe: range
    clean: range


class Command:
    def __init__(self, capacity, levels, limits):
        self.max_steps, self.max_spill, low, high = limits
        self.capacity = capacity
        self.state = (0, 0, 0, levels)  # steps, spilled, lacked, levels
        self.reason = "done"
        every = range(capacity + 1)
        self.idle = [
            Flow(i, False, 0, capacity, 1, 1, 1, 1, every, every) for i in range(len(levels))
        ]
        self.guard = [self.idle[0]._replace(safe=range(low, high + 1)), *self.idle[1:]]
        self.effect, self.follow = cache(self.effect), cache(self.follow)

    def level(self, f, x):
        y = f.low if x < f.start else min(f.high, f.second + (x - f.start) // f.width * f.rise)
        return self.capacity - y if f.flipped else y

    def border(self, f, y):
        """Where the starting levels that end below y meet those that do not."""
        if f.flipped:
            y = self.capacity + 1 - y
        if y <= f.low:
            return 0
        if y > f.high:
            return self.capacity + 1
        return f.start + (y - f.second + f.rise - 1) // f.rise * f.width

    def narrow(self, f, before, after):
        a, b = self.border(f, after.start), self.border(f, after.stop)
        if f.flipped:
            a, b = b, a
        return range(max(before.start, a), min(before.stop, b))

    def chain(self, f, g):
        """Widths and rises are powers of two, so one divides the other and the stairs stay even."""
        flipped = f.flipped != g.flipped

        def upright(x):
            y = self.level(g, self.level(f, x))
            return self.capacity - y if flipped else y

        low = upright(0)
        start = self.border(f, self.border(g, self.capacity - low if flipped else low + 1))
        width = min(VAST, f.width * max(1, g.width // f.rise))
        rise = min(VAST, g.rise * max(1, f.rise // g.width))
        stairs = low, upright(self.capacity), start, upright(start), width, rise
        safe, clean = self.narrow(f, f.safe, g.safe), self.narrow(f, f.clean, g.clean)
        return Flow(g.to, flipped, *stairs, safe, clean)

    def compose(self, first, second):
        return [self.chain(flow, second[flow.to]) for flow in first]

    def step_effect(self, kind, count):
        flows, top = list(self.idle), self.capacity
        tank = flows[0]
        if kind == "fill":
            low, high = clamp(count, 0, top), clamp(top + count, 0, top)
            tank = tank._replace(low=low, high=high, start=max(0, -count) + 1, second=low + 1)
            flows[0] = tank._replace(clean=range(-count, top + 1 - count))
        elif kind == "scale" and count > 0:
            flows[0] = tank._replace(second=2, rise=2, clean=range(top // 2 + 1))
        elif kind == "scale":
            flows[0] = tank._replace(high=top // 2, start=2, width=2)
        elif kind == "turn":
            flows = [flow._replace(to=(flow.to - count) % len(flows)) for flow in flows]
        elif kind == "flip":
            flows[0] = tank._replace(flipped=True)
        else:
            flows[0], flows[1] = flows[1], flows[0]
        return self.compose(flows, self.guard)

    def effect(self, ref, copies):
        if inner := parts(ref, copies):
            first = self.effect(*inner[0])
            return self.compose(first, self.effect(*inner[1])) if inner[1:] else first
        return self.step_effect(view(ref).kind, view(ref).count)

    def follow(self, ref, copies, place, x):
        """One tank's new place and level, and what it spills and lacks. A part that clamps the
        tank leaves it at one of two levels, so few different questions are ever asked."""
        flow = self.effect(ref, copies)[place]
        if x in flow.clean:
            return flow.to, self.level(flow, x), 0, 0
        inner = parts(ref, copies)
        if not inner:
            x += x if view(ref).kind == "scale" else view(ref).count
            return place, clamp(x, 0, self.capacity), max(0, x - self.capacity), max(0, -x)
        spilled = lacked = 0
        for part in inner:
            place, x, spill, lack = self.follow(*part, place, x)
            spilled, lacked = spilled + spill, lacked + lack
        return place, x, spilled, lacked

    def perform(self, ref, copies):
        """Perform copies of a sequence unless they break a limit."""
        steps, spilled, lacked, before = self.state
        steps += length(ref) * copies
        if steps > self.max_steps:
            self.reason = "steps"
            return False
        levels = list(before)
        safe = True
        for place, (x, flow) in enumerate(zip(before, self.effect(ref, copies))):
            _, levels[flow.to], spill, lack = self.follow(ref, copies, place, x)
            spilled, lacked = spilled + spill, lacked + lack
            safe = safe and x in flow.safe
        if spilled > self.max_spill or not safe:
            self.reason = "spill" if spilled > self.max_spill else "level"
            return False
        self.state = (steps, spilled, lacked, levels)
        return True

    def walk(self, ref):
        """Perform as much of a sequence as is allowed, and say whether that was all of it."""
        kind, size, _, left, right = view(ref)
        if size == 0 or self.perform(ref, 1):
            return True
        if kind == "join":
            return self.walk(left) and self.walk(right)
        if kind == "batch":
            return False
        elif kind == "repeat":
            # Some copy breaks a limit. Reach it in strides that double, and restart at one.
            while self.walk(left):
                copies = 1
                while self.perform(left, copies):
                    copies *= 2
        return False


def parse_body(lines, routines):
    body = EMPTY
    for word, *rest in lines:
        if word == "end":
            break
        count = int(rest[0]) if rest and word != "call" else 0
        if word == "call":
            item = routines[rest[0]]
        elif word in ("fill", "turn", "swap", "flip"):
            item = add(word, 1, count)
        elif word == "drain":
            item = add("fill", 1, -count)
        elif word in ("double", "halve"):
            item = add("scale", 1, 1 if word == "double" else -1)
        elif word == "repeat":
            item = repeat(parse_body(lines, routines), count)
        elif word == "back":
            item = parse_body(lines, routines) ^ 1
        elif word == "batch":
            item = batch(parse_body(lines, routines))
        else:
            item = cut(parse_body(lines, routines), count, word == "first")
        body = join(body, item)
    return body


def main():
    sys.setrecursionlimit(5000)
    add("empty", 0)
    lines = (line.split() for line in sys.stdin)
    capacity, *levels = map(int, next(lines)[1:])
    routines = {}
    for word, name, *limits in lines:
        if word == "routine":
            routines[name] = parse_body(lines, routines)
            continue
        command = Command(capacity, levels, map(int, limits))
        done = command.walk(routines[name])
        steps, spilled, lacked, levels = command.state
        routines[name] = cut(routines[name], steps, False)
        print("done" if done else command.reason, steps, spilled, lacked, *levels)


main()
