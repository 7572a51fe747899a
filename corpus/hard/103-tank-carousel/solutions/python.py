import sys
from functools import cache
from typing import NamedTuple

# A reference to a sequence is twice its node's index, plus one if it is read backwards.
EMPTY = 0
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
    if node.kind in ("fill", "turn"):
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
    """What a sequence does to one tank. A level x becomes clamp(x, low, high) + shift and is then
    flipped or not. The level limit needs least <= x <= most."""

    to: int
    flipped: bool
    low: int
    high: int
    shift: int
    least: int
    most: int


class Command:
    def __init__(self, capacity, levels, limits):
        self.max_steps, self.max_spill, low, high = limits
        self.capacity = capacity
        self.state = (0, 0, 0, levels)  # steps, spilled, lacked, levels
        self.reason = "done"
        self.idle = [Flow(i, False, 0, capacity, 0, 0, capacity) for i in range(len(levels))]
        self.guard = [self.idle[0]._replace(least=low, most=high), *self.idle[1:]]
        self.effect, self.follow = cache(self.effect), cache(self.follow)

    def chain(self, f, g):
        if f.flipped:
            top = self.capacity
            g = Flow(*g[:2], top - g.high, top - g.low, -g.shift, top - g.most, top - g.least)
        low = clamp(g.low - f.shift, f.low, f.high)
        high = clamp(g.high - f.shift, f.low, f.high)
        least, most = f.least, f.most
        if g.least > f.high + f.shift or g.most < f.low + f.shift:
            most = -1
        else:
            if g.least > f.low + f.shift:
                least = max(least, g.least - f.shift)
            if g.most < f.high + f.shift:
                most = min(most, g.most - f.shift)
        shift = clamp(low + f.shift, g.low, g.high) + g.shift - low
        return Flow(g.to, f.flipped != g.flipped, low, high, shift, least, most)

    def compose(self, first, second):
        return [self.chain(flow, second[flow.to]) for flow in first]

    def step_effect(self, kind, count):
        flows = list(self.idle)
        tank = flows[0]
        if kind == "fill":
            # Overflowing is not a matter for the level limit.
            filled = self.chain(tank._replace(shift=count), tank)
            flows[0] = filled._replace(least=0, most=tank.most)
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
        if flow.low < flow.high and flow.low <= x <= flow.high:
            x += flow.shift
            return flow.to, self.capacity - x if flow.flipped else x, 0, 0
        inner = parts(ref, copies)
        if not inner:
            x += view(ref).count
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
            safe = safe and flow.least <= x <= flow.most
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
            before = self.state
            self.walk(left)
            self.state = before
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
