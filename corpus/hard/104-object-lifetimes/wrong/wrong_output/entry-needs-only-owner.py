# Treats an entry as a field of its owner, whether or not its key is alive.
import heapq
import sys
from collections import defaultdict

NIL = 0
FOREVER = 10**9


class Fault(Exception):
    pass


class Machine:
    """Runs the program without deciding what is alive, which the program cannot act on.

    A place is (owner, selector): variables belong to NIL, fields have the selectors -1 and -2,
    and an entry's selector is its key.
    """

    def __init__(self):
        self.places = {}
        self.born = [0]
        self.last_seen = [0]  # an object does not die before this step
        self.undo = []
        self.tries = 0
        self.blocks = []  # [word, line, passes left or kept object or undo mark, objects so far]
        self.step = 0
        self.printed = {}

    def locate(self, path):
        place = (NIL, path[0])
        for selector in path[2::2]:
            owner = self.places.get(place)
            key = -1 - int(selector) if selector in "01" else self.places.get((NIL, selector))
            if not owner or not key:
                raise Fault
            place = (owner, key)
        return place

    def read(self, path):
        return NIL if path == "nil" else self.places.get(self.locate(path), NIL)

    def store(self, place, value):
        old = self.places.get(place, NIL)
        self.last_seen[old] = self.step
        self.places[place] = value
        if self.tries:
            self.undo.append((place, old))

    def leave(self, roll_back):
        word, line, saved, newest = self.blocks.pop()
        if word == "keep":
            self.last_seen[saved] = self.step
        elif word == "try":
            self.tries -= 1
            changes = self.undo[saved:]
            for _, old in changes:
                if old <= newest:
                    self.last_seen[old] = self.step
            if roll_back:
                self.restore(changes, newest)
            if roll_back or not self.tries:
                del self.undo[saved:]
        return word, line

    def restore(self, changes, newest):
        # The places of newer objects stay as they were when those objects died.
        changes = [
            ((owner, key), old)
            for (owner, key), old in changes
            if owner == NIL or max(owner, key) <= newest
        ]
        for place, _ in changes:
            self.last_seen[self.places[place]] = self.step
        self.places.update(reversed(changes))

    def execute(self, program, ends, line):
        """Execute one line and return the next."""
        word, *operands = program[line]
        if word == "new":
            self.store(self.locate(operands[0]), len(self.born))
            self.born.append(self.step)
            self.last_seen.append(0)
        elif word == "set":
            self.store(self.locate(operands[0]), self.read(operands[1]))
        elif word == "show":
            self.printed[self.step] = f"show {self.read(operands[0]) or 'nil'}"
        elif word == "count":
            self.printed[self.step] = "count"
        elif word == "fail":
            raise Fault
        elif word == "while":
            if not self.read(operands[0]):
                return ends[line] + 1
            self.blocks.append([word, line, 0, 0])
        elif word == "repeat":
            self.blocks.append([word, line, int(operands[0]), 0])
        elif word == "keep":
            self.blocks.append([word, line, self.read(operands[0]), 0])
        elif word == "try":
            self.tries += 1
            self.blocks.append([word, line, len(self.undo), len(self.born) - 1])
        elif self.blocks[-1][0] == "repeat" and self.blocks[-1][2] > 1:
            self.blocks[-1][2] -= 1
            return self.blocks[-1][1] + 1
        else:
            word, start = self.leave(False)
            if word == "while":
                return start
        return line + 1

    def run(self, program):
        ends, opened = {}, []
        for line, (word, *_) in enumerate(program):
            if word == "end":
                ends[opened.pop()] = line
            elif word in ("repeat", "while", "keep", "try"):
                opened.append(line)
        line = 0
        while line < len(program):
            self.step += 1
            try:
                line = self.execute(program, ends, line)
            except Fault:
                self.printed[self.step] = f"fault {self.step}"
                if not self.tries:
                    break
                word = None
                while word != "try":
                    word, start = self.leave(True)
                line = ends[start] + 1


def death_steps(machine, links):
    """Nothing revives, so an object lives as long as it is seen or a final link supports it."""
    seen = machine.last_seen
    for (owner, _), value in machine.places.items():
        if owner == NIL:
            seen[value] = FOREVER
    for word, _, kept, _ in machine.blocks:
        if word == "keep":
            seen[kept] = FOREVER
    death = [0] * len(seen)
    for root in sorted(range(1, len(seen)), key=lambda x: -seen[x]):
        stack = [root]
        while stack:
            x = stack.pop()
            if not death[x]:
                death[x] = seen[root]
                stack.extend(value for partner, value in links[x] if death[partner])
    return death


def components(holds):
    """Name each object's strongly connected component, by Kosaraju's method."""
    finished, visited, held_by = [], set(), defaultdict(list)
    stack = [(NIL, iter(range(1, len(holds))))]
    while stack:
        x, rest = stack[-1]
        y = next((y for y in rest if y not in visited), NIL)
        if y:
            visited.add(y)
            stack.append((y, iter(holds[y])))
        else:
            finished.append(stack.pop()[0])
            for y in holds[x]:
                held_by[y].append(x)
    group = [NIL] * len(holds)
    for root in reversed(finished[:-1]):
        stack = [root]
        while stack:
            x = stack.pop()
            if not group[x]:
                group[x] = root
                stack.extend(held_by[x])
    return group


def death_order(death, links):
    holds = [
        [y for partner, y in links[x] if death[y] == death[x] <= death[partner]]
        for x in range(len(death))
    ]
    group = components(holds)
    members, exits = defaultdict(list), defaultdict(list)
    waiting, listed = [0] * len(death), [0] * len(death)
    for x in range(1, len(death)):
        members[group[x]].append(x)
        for y in holds[x]:
            if group[y] != group[x]:
                exits[group[x]].append(group[y])
                waiting[group[y]] += 1
    ready = [x for x in range(1, len(death)) if not waiting[group[x]]]
    order = defaultdict(list)
    while ready:
        x = heapq.heappop(ready)
        order[death[x]].append(x)
        listed[group[x]] += 1
        if listed[group[x]] == len(members[group[x]]):
            for later in exits[group[x]]:
                waiting[later] -= 1
                if not waiting[later]:
                    for y in members[later]:
                        heapq.heappush(ready, y)
    return order


def main():
    machine = Machine()
    machine.run([line.split() for line in sys.stdin])
    # links[x] has (partner, value) where x supports value for as long as partner is alive too.
    links = [[] for _ in machine.born]
    for (owner, key), value in machine.places.items():
        if owner and value:
            links[owner].append((owner, value))
    order = death_order(death_steps(machine, links), links)
    births, alive, out = set(machine.born), 0, []
    for step in range(1, machine.step + 1):
        alive += step in births
        if text := machine.printed.get(step):
            out.append(f"count {alive}" if text == "count" else text)
        if step in order:
            alive -= len(order[step])
            out.append(f"dead {step}: " + " ".join(map(str, order[step])))
    print(*out, f"stop {machine.step} {alive}", sep="\n")


main()
