# Checks the level limit only after the last step of a stretch that it applies at once.
import sys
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


class Flow(NamedTuple):
    """What a sequence does to one tank. A level x ends as clamp(x, low, high) + shift, the
    clamped amount adds to `spilled` or `lacked`, and the level limit needs least <= x <= most."""

    to: int
    low: int
    high: int
    shift: int
    spilled: int
    lacked: int
    least: int
    most: int


def chain(f, g):
    low = clamp(g.low - f.shift, f.low, f.high)
    high = clamp(g.high - f.shift, f.low, f.high)
    middle = low + f.shift
    least, most = 0, 10**9
    if g.least > f.high + f.shift or g.most < f.low + f.shift:
        most = -1
    else:
        if g.least > f.low + f.shift:
            least = max(least, g.least - f.shift)
        if g.most < f.high + f.shift:
            most = min(most, g.most - f.shift)
    shift = clamp(middle, g.low, g.high) + g.shift - low
    spilled = f.spilled + g.spilled + max(0, middle - g.high)
    lacked = f.lacked + g.lacked + max(0, g.low - middle)
    return Flow(g.to, low, high, shift, spilled, lacked, least, most)


def compose(first, second):
    return [chain(flow, second[flow.to]) for flow in first]


class Command:
    def __init__(self, capacity, levels, limits):
        self.max_steps, self.max_spill, low, high = limits
        self.state = (0, 0, 0, levels)  # steps, spilled, lacked, levels
        self.reason = "done"
        self.known = {}
        self.idle = [Flow(i, 0, capacity, 0, 0, 0, 0, capacity) for i in range(len(levels))]
        self.guard = [self.idle[0]._replace(least=low, most=high), *self.idle[1:]]

    def step_effect(self, kind, count):
        flows = list(self.idle)
        if kind == "fill":
            tank = flows[0]
            # Overflowing is not a matter for the level limit.
            flows[0] = chain(tank._replace(shift=count), tank)._replace(least=0, most=tank.most)
        elif kind == "turn":
            flows = [flow._replace(to=(flow.to - count) % len(flows)) for flow in flows]
        else:
            flows[0], flows[1] = flows[1], flows[0]
        return compose(flows, self.guard)

    def effect(self, ref):
        if ref not in self.known:
            kind, _, count, left, right = view(ref)
            if kind == "join":
                flows = compose(self.effect(left), self.effect(right))
            elif kind == "batch":
                flows = self.effect(left)
            elif kind == "repeat":
                flows = self.idle
                for bit in bin(count)[2:]:
                    flows = compose(flows, flows)
                    if bit == "1":
                        flows = compose(flows, self.effect(left))
            else:
                flows = self.step_effect(kind, count)
            self.known[ref] = flows
        return self.known[ref]

    def has_room(self, size):
        self.reason = "steps"
        return self.state[0] + size <= self.max_steps

    def perform(self, flows, size):
        """Apply an effect unless it breaks a limit."""
        steps, spilled, lacked, before = self.state
        levels = list(before)
        safe = True
        for x, flow in zip(before, flows):
            levels[flow.to] = clamp(x, flow.low, flow.high) + flow.shift
            spilled += flow.spilled + max(0, x - flow.high)
            lacked += flow.lacked + max(0, flow.low - x)
            safe = safe and flow.least <= x <= flow.most
        if spilled > self.max_spill or not safe:
            self.reason = "spill" if spilled > self.max_spill else "level"
            return False
        self.state = (steps + size, spilled, lacked, levels)
        return True

    def walk(self, ref):
        """Perform as much of a sequence as is allowed, and say whether that was all of it."""
        kind, size, count, left, right = view(ref)
        if size == 0 or self.has_room(size) and self.perform(self.effect(ref), size):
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
                flows, size = self.effect(left), length(left)
                while self.has_room(size) and self.perform(flows, size):
                    flows, size = compose(flows, flows), 2 * size
        return False


def parse_body(lines, routines):
    body = EMPTY
    for word, *rest in lines:
        if word == "end":
            break
        count = int(rest[0]) if rest and word != "call" else 0
        if word == "call":
            item = routines[rest[0]]
        elif word in ("fill", "turn", "swap"):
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
