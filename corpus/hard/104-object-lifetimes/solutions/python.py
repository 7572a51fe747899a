import heapq
import sys
from bisect import bisect
from collections import defaultdict
from dataclasses import dataclass

NIL = 0
FOREVER = 10**9


class Fault(Exception):
    pass


@dataclass(slots=True)
class Content:
    """What one store put in a place. Only a forget sets the last two fields."""

    value: int = NIL
    stored: int = 0
    until: int = FOREVER  # the step in which it stops keeping its value alive
    cut: int = FOREVER  # the last step before which it is in its place


EMPTY = Content()


class Machine:
    """Runs the program without deciding what is alive, which the program cannot act on.

    A place is (owner, selector): variables belong to NIL, fields have the selectors -1 and -2,
    and an entry's selector is its key.
    """

    def __init__(self):
        self.places = {}
        self.keys = defaultdict(int, {"0": -1, "1": -2})  # what each selector stands for now
        self.born = [0]
        self.last_seen = [0]  # an object does not die before this step
        self.undo = []
        self.forgot = defaultdict(int)  # by key: entries stored before this step read as nil
        self.forgets = []  # the undo log of self.forgot
        self.keyed = defaultdict(list)  # by key: (step, place, content) of each unswept store
        self.tries = []  # (step, length of each undo log, objects so far)
        self.blocks = []  # [word, line, passes left or kept object]
        self.step = 0
        self.printed = {}

    def get(self, place):
        content = self.places.get(place, EMPTY)
        return content.value if content.stored > self.forgot[place[1]] else NIL

    def locate(self, path):
        places, forgot = self.places, self.forgot
        owner, key = NIL, path[0]
        for selector in path[2::2]:
            content = places.get((owner, key), EMPTY)
            owner = content.value if content.stored > forgot[key] else NIL
            key = self.keys[selector]
            if not owner or not key:
                raise Fault
        return owner, key

    def read(self, path):
        return NIL if path == "nil" else self.get(self.locate(path))

    def let_go(self, content):
        step = self.step if self.step < content.until else content.until
        if self.last_seen[content.value] < step:
            self.last_seen[content.value] = step

    def store(self, place, value):
        old = self.places.get(place, EMPTY)
        self.let_go(old)
        self.places[place] = content = Content(value, self.step)
        if not place[0]:
            self.keys[place[1]] = value
        elif place[1] > 0:
            self.keyed[place[1]].append((self.step, place, content))
        if self.tries:
            self.undo.append((place, old))

    def sweep(self, key, cut):
        """End the forgotten entries that no running try could bring back."""
        stores, entered = self.keyed[key], self.tries[-1][0] if self.tries else 0
        swept = slice(bisect(stores, (entered,)), bisect(stores, (self.forgot[key],)))
        for _, place, content in stores[swept]:
            if self.places[place] is content:
                content.until, content.cut = self.step, cut
        del stores[swept]

    def leave(self, roll_back):
        word, line, saved = self.blocks.pop()
        if word == "keep":
            self.last_seen[saved] = self.step
        elif word == "try":
            _, mark, forget_mark, newest = self.tries.pop()
            changes = self.undo[mark:]
            for _, old in changes:
                if old.value <= newest:
                    self.let_go(old)
            for key, old in dict(reversed(self.forgets[forget_mark:])).items():
                if roll_back:
                    self.forgot[key] = old
                else:
                    self.sweep(key, self.step - 1)
            if roll_back:
                self.restore(changes, newest)
            if roll_back or not self.tries:
                del self.undo[mark:], self.forgets[forget_mark:]
        return word, line

    def restore(self, changes, newest):
        # The places of newer objects stay as they were when those objects died.
        changes = [(place, old) for place, old in changes if not place[0] or max(place) <= newest]
        for place, _ in changes:
            self.let_go(self.places[place])
        self.places.update(reversed(changes))
        self.keys.update((name, old.value) for (owner, name), old in reversed(changes) if not owner)

    def execute(self, program, ends, line):
        """Execute one line and return the next."""
        word, *operands = program[line]
        if word == "new":
            self.store(self.locate(operands[0]), len(self.born))
            self.born.append(self.step)
            self.last_seen.append(0)
        elif word == "set":
            self.store(self.locate(operands[0]), self.read(operands[1]))
        elif word == "forget":
            key = self.read(operands[0])
            self.forgets.append((key, self.forgot[key]))
            self.forgot[key] = self.step
            self.sweep(key, self.step)
        elif word == "show":
            self.printed[self.step] = f"show {self.read(operands[0]) or 'nil'}"
        elif word == "count":
            self.printed[self.step] = "count"
        elif word == "fail":
            raise Fault
        elif word == "while":
            if not self.read(operands[0]):
                return ends[line] + 1
            self.blocks.append([word, line, 0])
        elif word == "repeat":
            self.blocks.append([word, line, int(operands[0])])
        elif word == "keep":
            self.blocks.append([word, line, self.read(operands[0])])
        elif word == "try":
            self.tries.append((self.step, len(self.undo), len(self.forgets), len(self.born) - 1))
            self.blocks.append([word, line, 0])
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
    seen, never = machine.last_seen, machine.step + 1
    for (owner, _), content in machine.places.items():
        if owner == NIL:
            seen[content.value] = never
    for word, _, kept in machine.blocks:
        if word == "keep":
            seen[kept] = never
    death, due = [0] * len(seen), defaultdict(list)
    for x in range(1, len(seen)):
        due[seen[x]].append(x)
    for step in range(never, 0, -1):
        while due.get(step):
            x = due[step].pop()
            if not death[x]:
                death[x] = step
                for partner, content in links[x]:
                    if death[partner]:
                        due[min(step, content.until)].append(content.value)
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
        [c.value for other, c in links[x] if death[c.value] == step <= min(death[other], c.cut)]
        for x, step in enumerate(death)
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
    # links[x] has (partner, content) where x supports the content while partner is alive too.
    links = [[] for _ in machine.born]
    for (owner, key), content in machine.places.items():
        if owner and content.value:
            links[owner].append((key if key > 0 else owner, content))
            if key > 0:
                links[key].append((owner, content))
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
