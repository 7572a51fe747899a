from dataclasses import dataclass, replace

MOST_RECEIVED = 10**18
E9 = 10**9
E15 = 10**15


def yard(stations, commands):
    """Build an input from lists of lines, or from lines joined by "; "."""
    parts = [part.split("; ") if isinstance(part, str) else part for part in (stations, commands)]
    return "\n".join([f"{len(parts[0])} {len(parts[1])}", *parts[0], *parts[1]]) + "\n"


EXAMPLES = [
    (
        yard("switch 2 2 2 3 1; bin 3; bin 10", "feed 1 7; take 3 1"),
        "bin 2 full at 4\nfed 7\ntook 1\n1 open 7 1\n2 closed 3 3\n3 open 4 3\n",
    ),
    (
        yard("cutter 2 2 3 4 1; press 3 2; bin 100; bin 5; gate 6 4; bin 9", "feed 1 8; feed 5 2"),
        "bin 4 full at 5\nfed 5\nfed 2\n"
        "1 closed 5 0\n2 open 15 1\n3 open 7 7\n4 closed 5 5\n5 open 2 0\n6 open 2 2\n",
    ),
    (
        yard("switch 2 2 2 3 1; press 1 2; bin 9", "feed 1 3"),
        "fed 3\n1 open 4 1\n2 open 3 1\n3 open 1 1\n",
    ),
]

EDGES = {
    "one bin": yard("bin 2", "take 1 5; feed 1 3; feed 1 1; take 1 1; feed 1 1"),
    "a feed ends on a whole round with an exit closed": yard(
        "switch 3 2 2 3 1 4 2; bin 50; bin 50; bin 1",
        "feed 4 1; feed 1 12; take 4 1; feed 1 1",
    ),
    "an exit closes and opens within its turn": yard(
        "switch 2 2 5 3 1; bin 2; bin 9", "feed 1 2; take 2 2; feed 1 4"
    ),
    "a turn cut short starts afresh": yard(
        "switch 2 2 3 3 1; bin 2; bin 9", "feed 1 3; take 2 2; feed 1 1; take 2 2; feed 1 2"
    ),
    "an idle switch keeps its turn": yard(
        "switch 2 4 9 2 1; switch 2 3 1 4 1; bin 1; bin 30", "feed 3 1; feed 1 5"
    ),
    "a blocked press closes in the middle of a feed": yard(
        "switch 2 2 1 4 1; press 3 5; bin 1; bin 40", "feed 3 1; feed 1 30; take 3 1; feed 1 2"
    ),
    "a press closes a cutter between two pieces": yard(
        "cutter 2 2 1 4 1; press 3 4; bin 1; bin 40", "feed 3 1; feed 1 30"
    ),
    "a press of one": yard("press 2 1; bin 2", "feed 1 5; take 2 1"),
    "presses fill up behind a full bin": yard("press 2 3; press 3 4; bin 2", "feed 1 100"),
    "a gate opens between two pieces": yard(
        "cutter 1 2 9; switch 2 3 2 4 1; gate 5 4; bin 3; bin 20", "feed 1 2"
    ),
    "a gate opens a press again": yard(
        "switch 2 2 1 4 1; press 3 3; gate 5 4; bin 6; bin 2", "feed 1 40; take 4 1; take 5 1"
    ),
    "a gate that watches its own exit": yard("gate 2 2; bin 1", "feed 1 1; feed 2 1; feed 1 1"),
    "a gate that watches an earlier bin": yard(
        "bin 1; gate 3 1; bin 9", "feed 2 1; feed 1 1; feed 2 3; take 1 1; feed 2 1"
    ),
    "bins fill against the order of their numbers": yard(
        "cutter 3 4 2 3 2 2 2; bin 3; bin 4; bin 3", "feed 1 5"
    ),
    "pieces go on after the cutter closes": yard(
        "cutter 2 2 3 3 2; cutter 2 4 2 3 1; bin 50; bin 3", "feed 1 2"
    ),
    "an exit closed for one listing opens for the next": yard(
        "cutter 3 2 4 5 1 2 3; switch 2 3 1 4 1; bin 2; gate 6 5; bin 1; bin 9", "feed 1 1"
    ),
    "a loop with no way out": yard("switch 1 2 3; press 1 4", "feed 1 20; feed 2 1"),
    "a loop jams when its bin fills": yard(
        "switch 2 2 3 3 1; press 1 5; bin 4", "feed 1 90; take 3 2; feed 2 40"
    ),
    "a gate frees a jammed loop": yard(
        "switch 2 2 1 6 1; switch 2 3 2 4 1; press 2 3; gate 5 6; bin 7; bin 12", "feed 1 80"
    ),
    "a jammed loop blocks the loop before it": yard(
        "switch 2 2 1 3 2; press 1 7; switch 2 4 1 5 1; press 3 6; bin 2", "feed 1 99; take 5 1"
    ),
    "a returning item fills a bin": yard(
        "cutter 2 2 3 5 1; switch 2 3 2 4 1; press 2 2; bin 5; bin 9", "feed 3 5; feed 1 9"
    ),
    "items go round fifty times": yard(
        f"switch 2 2 {E9 - 1} 3 7; press 1 2; bin 9999991", f"feed 1 {E15}; take 3 99; feed 2 {E15}"
    ),
    "presses that lead back without a loop": yard(
        "bin 7; cutter 2 3 2 5 1; press 1 1; press 2 1; bin 9; switch 2 7 2 8 1; press 4 2; "
        "press 5 1",
        "feed 6 9; feed 7 5; take 1 6; feed 6 40; take 5 4; take 1 1; feed 8 2; feed 4 3",
    ),
    "loops in a row, with their presses in reverse order": yard(
        [f"switch 2 {29 - i} 1 {i + 1 if i < 14 else 29} 1" for i in range(1, 15)]
        + [f"press {14 - i} 2" for i in range(14)]
        + [f"bin {4 * 10**12}"],
        f"feed 1 {E15}; feed 1 {E15}; take 29 {10**12}; feed 2 {E15 // 100}",
    ),
    "one item becomes 10^15": yard(
        [f"cutter 2 {i + 2} 2 {i + 2} 2" for i in range(27)]
        + ["switch 2 29 3 30 5", f"bin {E15 - 1}", f"bin {E15 // 7}"],
        "feed 1 1; take 29 12345678901234; feed 3 2",
    ),
    "products that are multiples of 2^64": yard(
        [f"cutter 1 {i + 2} {2**16}" for i in range(8)] + [f"bin {E15}"],
        f"feed 1 {2**40}; take 9 77; feed 2 1",
    ),
    "odd counts above 2^53": yard(
        f"cutter 1 2 999; switch 2 3 999999937 4 999999929; press 5 1001; press 6 997; bin {E15}; "
        f"bin {E15 // 3}",
        f"feed 1 {E15 - 1}; take 6 5; feed 2 100001",
    ),
    "cutters undone by presses": yard(
        f"cutter 1 2 {E9}; press 3 {E9 - 1}; cutter 1 4 {E9}; press 5 {E9 - 3}; cutter 1 6 {E9}; "
        f"press 7 {E9 - 7}; bin {E9 - 11}",
        f"feed 1 {E15}",
    ),
    "a pattern that does not repeat": yard(
        [f"switch 3 {i + 2} {E9 - 7 * i} {30 - i} {1009 + i} {i + 2} {3 + i}" for i in range(15)]
        + [f"bin {E15}"]
        + [f"bin {10**8 + 12345 * i * i}" for i in range(14)],
        [line for i in range(10) for line in (f"feed 1 {E15 // 9}", f"take {30 - i} {10**7}")],
    ),
}


def loops_allowed(stations):
    exits = Yard(yard(stations, [])).exits
    reach = {station: {target for target, _ in pairs} for station, pairs in exits.items()}
    for middle in reach:
        for targets in reach.values():
            if middle in targets:
                targets |= reach[middle]
    knots = [n for n, line in enumerate(stations, 1) if line.startswith(("press", "cutter"))]
    return not any(a in reach[b] and b in reach[a] for a in knots for b in knots if a < b)


def random_yard(rng, size, quota, capacity, amount):
    kinds = rng.choices(["switch", "cutter", "press", "gate"], [6, 2, 3, 1], k=size - size // 3)
    kinds[0] = "switch"
    kinds += ["bin"] * (size // 3)
    bins = [number for number, kind in enumerate(kinds, 1) if kind == "bin"]
    stations = []
    for number, kind in enumerate(kinds, 1):
        if kind == "bin":
            stations.append(f"bin {capacity()}")
            continue
        count = {"switch": rng.randint(2, 4), "cutter": rng.randint(1, 3)}.get(kind, 1)
        exits = [rng.randint(number + 1, rng.choice([size, min(size, number + 3)]))]
        exits += [rng.randint(number + 1, size) for _ in range(count - 1)]
        rng.shuffle(exits)
        if kind == "gate":
            stations.append(f"gate {exits[0]} {rng.choice(bins)}")
            continue
        pairs = " ".join(f"{target} {quota()}" for target in exits)
        stations.append(f"press {pairs}" if kind == "press" else f"{kind} {count} {pairs}")
    for number, kind in enumerate(kinds, 1):
        if kind == "press" and rng.random() < 0.8:
            back = f"press {rng.randint(1, number - 1)} {max(2, quota())}"
            if loops_allowed([*stations[: number - 1], back, *stations[number:]]):
                stations[number - 1] = back
    commands = [
        f"take {rng.choice(bins)} {capacity()}"
        if index and rng.random() < 0.45
        else f"feed {rng.choice([1, 1, 1, rng.randint(1, size)])} {amount()}"
        for index in range(rng.randint(12, 20))
    ]
    return yard(stations, commands)


def generate(rng):
    def up_to(most):
        return lambda: rng.randint(1, most)

    def magnitude(low, high):
        return lambda: rng.randint(1, 10 ** rng.randint(low, high))

    for _ in range(9):
        yield random_yard(rng, rng.randint(6, 14), up_to(4), up_to(25), up_to(30))
    for _ in range(4):
        yield random_yard(rng, rng.randint(15, 30), up_to(7), up_to(900), up_to(1500))
    for widest in (1, 3, 9, 9):
        while True:
            text = random_yard(rng, 30, magnitude(0, widest), magnitude(13, 15), magnitude(13, 15))
            if max(state.received for state in Yard(text).states.values()) <= MOST_RECEIVED:
                yield text
                break


@dataclass(frozen=True)
class State:
    received: int = 0
    held: int = 0
    scrapped: int = 0
    turn: int = 0
    counted: int = 0


class Yard:
    """Follows the rules an item at a time, and skips stretches in which nothing opens or closes."""

    def __init__(self, text):
        head, *rows = [line.split() for line in text.splitlines()]
        size = int(head[0])
        self.kinds, self.numbers, self.exits = {}, {}, {}
        for station, (kind, *words) in enumerate(rows[:size], 1):
            numbers = [int(word) for word in words]
            self.kinds[station], self.numbers[station] = kind, numbers
            pairs = numbers[len(numbers) % 2 :]
            self.exits[station] = list(zip(pairs[::2], pairs[1::2], strict=True))
        self.states = dict.fromkeys(self.kinds, State())
        self.refresh()
        self.lines = []
        for verb, station, count in rows[size:]:
            (self.feed if verb == "feed" else self.take)(int(station), int(count))
        for station, state in self.states.items():
            details = {"switch": state.turn + 1, "cutter": state.scrapped}
            detail = details.get(self.kinds[station], state.held)
            status = "open" if self.open[station] else "closed"
            self.lines.append(f"{station} {status} {state.received} {detail}")

    def openness(self, states):
        result, before = dict.fromkeys(self.kinds, False), None
        while result != before:
            before = dict(result)
            for station in reversed(self.kinds):
                kind, last = self.kinds[station], self.numbers[station][-1]
                exits = [result[target] for target, _ in self.exits[station]]
                if kind == "bin":
                    result[station] = states[station].held < last
                elif kind == "press":
                    result[station] = exits[0] or states[station].held != last - 1
                elif kind == "gate":
                    result[station] = exits[0] and states[last].held == self.numbers[last][0]
                else:
                    result[station] = any(exits) if kind == "switch" else all(exits)
        return result

    def refresh(self):
        self.open, self.jams = self.openness(self.states), {}

    def would_jam(self, press):
        """Whether the press would be closed if it held one item less than a bale."""
        if press not in self.jams:
            brim = State(held=self.numbers[press][1] - 1)
            self.jams[press] = not self.openness(self.states | {press: brim})[press]
        return self.jams[press]

    def receive(self, station, old, count):
        """Return the station's next state and its offers, with every exit staying as it is."""
        kind, exits = self.kinds[station], self.exits[station]
        held, turn, counted = old.held, old.turn, old.counted
        if kind == "bin":
            held, offers = held + count, []
        elif kind == "press":
            bales, held = divmod(held + count, exits[0][1])
            offers = [(exits[0][0], bales)]
        elif kind == "gate":
            offers = [(exits[0][0], count)]
        elif kind == "cutter":
            offers = [(target, count * pieces) for target, pieces in exits]
        else:
            # Lay one round out in a line that starts where the present turn did.
            order = [(turn + step) % len(exits) for step in range(len(exits))]
            order = [index for index in order if self.open[exits[index][0]]]
            done = counted if order[0] == turn else 0
            rounds, last = divmod(done + count - 1, sum(exits[index][1] for index in order))
            offers = []
            for index in order:
                target, quota = exits[index]
                offers.append((target, rounds * quota + max(0, min(quota, last + 1)) - done))
                if 0 <= last < quota - 1:
                    turn, counted = index, last + 1
                elif last == quota - 1:
                    turn, counted = (index + 1) % len(exits), 0
                last, done = last - quota, 0
        return State(old.received + count, held, old.scrapped, turn, counted), offers

    def quiet(self, start, count):
        """Return the states after `count` offers, or None if a station closes on the way."""
        states, due = dict(self.states), {start: count}
        while due:
            # First come, first served, so that no loop is run dry again and again.
            station = next(iter(due))
            if not self.open[station]:
                return None
            held = states[station].held + due[station]
            state, offers = self.receive(station, states[station], due.pop(station))
            states[station], numbers = state, self.numbers[station]
            if self.kinds[station] == "bin" and state.held >= numbers[0]:
                return None
            if (
                self.kinds[station] == "press"
                and held >= numbers[1] - 1
                and self.would_jam(station)
            ):
                return None
            for target, items in offers:
                if items:
                    due[target] = due.get(target, 0) + items
        return states

    def offer(self, station, count, fresh=False):
        """Offer `count` items and return how many are not received."""
        while count and self.open[station]:
            if states := self.quiet(station, count):
                self.states = states
                return 0
            low, high = 0, count
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (middle, high) if self.quiet(station, middle) else (low, middle)
            if low:
                self.states = self.quiet(station, low)
            self.item += high if fresh else 0
            self.pass_one(station)
            count -= high
        return count

    def pass_one(self, station):
        self.states[station], offers = self.receive(station, self.states[station], 1)
        if self.kinds[station] == "bin" and self.states[station].held == self.numbers[station][0]:
            self.lines.append(f"bin {station} full at {self.item}")
        # A press that has just emptied changes nothing further on, so its offer still stands.
        self.refresh()
        for target, items in offers:
            lost = self.offer(target, items)
            state = self.states[station]
            self.states[station] = replace(state, scrapped=state.scrapped + lost)

    def feed(self, station, count):
        self.item = 0
        refused = self.offer(station, count, fresh=True)
        self.lines.append(f"fed {count - refused}")

    def take(self, station, count):
        state = self.states[station]
        taken = min(count, state.held)
        self.states[station] = replace(state, held=state.held - taken)
        self.refresh()
        self.lines.append(f"took {taken}")


def oracle(data: bytes) -> str:
    result = Yard(data.decode())
    assert all(state.received <= MOST_RECEIVED for state in result.states.values())
    return "\n".join(result.lines) + "\n"
