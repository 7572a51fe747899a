import heapq
from bisect import bisect
from collections import defaultdict


def text(source):
    """Lines are written with semicolons between them."""
    return "".join(line.strip() + "\n" for line in source.split(";") if line.strip())


EXAMPLES = [
    (
        text(
            """new a; new a.0; new k; new a.k; show a.k; count; set k nil; keep a.0;
            set a nil; end; show a.0; count"""
        ),
        "show 4\ncount 4\ndead 7: 3 4\ndead 9: 1\ndead 10: 2\nfault 11\nstop 11 0\n",
    ),
    (
        text(
            """repeat 3; new b; set b.1 a; set a b; end; try; new a; show a; fail; end;
            set b nil; while a.1; set a a.1; end; show a.1"""
        ),
        "show 4\nfault 17\ndead 17: 4\ndead 20: 3\ndead 23: 2\nshow nil\nstop 26 1\n",
    ),
    (
        text("new s; new t; new k; new s.k; new t.k; new k.s; forget k; show t.k; show k.s"),
        "dead 7: 4 5\nshow nil\nshow 6\nstop 9 4\n",
    ),
]

EDGES = {
    "a fault at once": text("new a.0"),
    "empty blocks": text("repeat 3; end; while a; end; keep a; end; try; end; count"),
    "an uncaught fault leaves no block": text("new a; keep a; new a; new a; new a.b; end"),
    "a faulting line makes nothing": text(
        "try; new a.0; end; new a; try; keep a.1.1; end; end; try; set a.a a.b; end; new b; show b"
    ),
    "a cycle holds a smaller number": text(
        """new x; new a; new z; new a.0; set a.0.0 a; set a.1 x; set x nil; set a.0.1 z;
        set z nil; set a nil"""
    ),
    "a cycle is listed in pieces": text(
        """try; new a; new b; new c; new d; new e; set a.0 d; set d.0 a; set a.1 b; fail; end"""
    ),
    "an entry that holds its own key": text(
        """new t; new k; new t.k; set t.k.0 k; new j; set t.j j; set j nil; count; set k nil;
        count; new t.t; set t nil"""
    ),
    "an entry whose key died earlier": text(
        """new v; new t; new k; set t.k v; set k nil; new r; set r.0 t; set r.1 v; set t nil;
        set v nil; set r nil; new v; new k; new t; set t.k v; set v nil; set k nil"""
    ),
    "a try keeps what is older": text(
        """new a; new a.0; try; new b; set a.0 nil; set b nil; new c; try; set c nil; set a nil;
        count; end; count; end; count"""
    ),
    "an old object holds a new one": text(
        "new a; try; new a.0; set a nil; new b; new b.0; set b nil; count; end; count"
    ),
    "a rollback does not touch the dead": text(
        """new t; try; new a; new a.0; new a.0.0; set a nil; new k; new t.k; set k nil;
        new t.0; new t.0; new t.0; count; fail; end; count"""
    ),
    "order at a rollback": text(
        """new t; try; new a; new b; new c; new k; set c.0 b; set b.0 a; set t.k c; fail; end;
        show t.0"""
    ),
    "an outer rollback undoes an inner try": text(
        """new a; try; new b; try; set a.0 b; new a; set b nil; end; keep a; new a; show a.0.0;
        end; end; show a; show a.0; count"""
    ),
    "an inner rollback of a younger object": text(
        """try; new a; new a.0; try; new a.0; new a.1; set a nil; fail; end; show a.0;
        set a nil; count; fail; end"""
    ),
    "forgetting nil, and a forget that faults": text("forget a; new a; forget a.0; forget a.0.0"),
    "an owner that died before the forget": text(
        "new k; new v; new t; set t.k v; set v nil; set t nil; count; forget k; count"
    ),
    "an owner that dies in the forget": text(
        """new k; new v; new t; new r; set t.k v; set r.k t; set v nil; set t nil; forget k"""
    ),
    "forgotten in a try, and let go at its end": text(
        """new v; new k; new t; set t.k v; set v nil; try; forget k; set t nil; count; end"""
    ),
    "stored and forgotten in one try": text(
        """new k; new s; new t; new s.k; try; new t.k; forget k; count; new t.k; fail; end;
        show s.k; show t.k; try; forget k; new t.k; end; show t.k; new s.k"""
    ),
    "each try keeps its own forgotten values": text(
        """new k; new r; new s; new t; new r.k; try; new s.k; try; new t.k; forget k; count; end;
        count; end; count"""
    ),
    "many forgets that are rolled back": text(
        """new k; repeat 4900; new b; set b.k a; set a b; set k.b a; end; set b nil;
        repeat 42000; try; forget k; set c a.k.0; end; end; set a a.k.k; forget k; count"""
    ),
    "a forget of many dead entries": text(
        """new k; repeat 3000; new a; new a.k; set a.k.0 b; set b a.k; end; try; repeat 1900;
        new c; set c.k b; try; forget k; end; set b b.0; end; count; end; count"""
    ),
    "a long list reversed in place": text(
        """new a; repeat 9900; new b; set b.0 a; set a b; end; repeat 2; set r nil; while a;
        set n a.0; set a.0 r; set r a; set a n; end; set a r; new q; count; end;
        set b nil; set r nil; repeat 1000; set a a.0; count; end; set a nil"""
    ),
    "a walk round a large ring": text(
        """new h; set c h; repeat 9000; new c.0; set c.0.1 c; set c c.0; end; set c.0 h;
        set h.1 c; set h nil; repeat 900; repeat 8; set c c.0.0.0; set c c.0.0.0.0.0; set c c.0;
        set c c.1.1; set c c.0.0.0.0; set c c.0.0; set c c.0.0.0; set c c.0.0.0.0.0.0; end;
        new c.c; set c.c nil; count; end; set c nil"""
    ),
    "a long chain of entries": text(
        """new t; new k; repeat 9000; new j; set t.j k; set k j; end; set j nil;
        repeat 4000; set k t.k; try; set k nil; fail; end; end; count; set k nil"""
    ),
    "many tries over a large heap": text(
        """repeat 5000; new b; set b.0 a; set a b; end; set b nil; repeat 2400; try; new c;
        set c.0 a; set a nil; try; new c.1; set c nil; end; fail; end; set a a.0; end; count"""
    ),
}

VARIABLES = "abcd"


def random_path(rng, careful):
    depth = rng.choice([0, 0, 1, 1, 1] if careful else [0, 1, 1, 1, 2, 2])
    return ".".join([rng.choice(VARIABLES), *rng.choices("0101" + VARIABLES, k=depth)])


def random_body(rng, size, depth, in_try):
    """Variables always hold objects, so only paths with two selectors can fault."""
    lines = []
    while len(lines) < size:
        roll, room = rng.random(), size - len(lines)
        careful = not in_try or rng.random() < 0.93
        variable, path = rng.choice(VARIABLES), random_path(rng, careful)
        if roll < 0.15 and depth < 4 and room > 4:
            head = rng.choice(["try", "try", "try", f"keep {path}", f"repeat {rng.randint(2, 3)}"])
            body = random_body(
                rng, rng.randint(3, min(room, 30)), depth + 1, in_try or head == "try"
            )
            lines += [head, *body, *["fail"] * (head == "try" and rng.random() < 0.5), "end"]
        elif roll < 0.45:
            lines.append(f"new {path}")
        elif roll < 0.8:
            lines.append(f"set {path} {variable}")
        elif roll < 0.88:
            lines.append(f"set {variable}.{rng.choice('01ab')} {rng.choice([path, path, 'nil'])}")
        elif roll < 0.93:
            link = f"{variable}.{rng.choice('01abcd')}"
            lines += [f"set w {link}", "while w", f"set {variable} w", "set w nil", "end"]
        else:
            lines.append(rng.choice(["count", f"show {path}", f"forget {path}"]))
    return lines


def forgetful_body(rng, size, depth):
    """Entries on two keys that are seldom replaced, with values older than their owners."""
    lines = []
    while len(lines) < size:
        roll, room = rng.random(), size - len(lines)
        x, y = rng.sample(VARIABLES, 2)
        key = rng.choice("kkkj")
        if roll < 0.2 and depth < 3 and room > 3:
            body = forgetful_body(rng, rng.randint(2, min(room, 20)), depth + 1)
            lines += ["try", *body, *["fail"] * (rng.random() < 0.3), "end"]
        elif roll < 0.35:
            lines.append(f"forget {key}")
        elif roll < 0.55:
            lines.append(f"new {x}")
        elif roll < 0.7:
            lines += [f"set {x}.{key} {y}", f"new {y}"]
        elif roll < 0.85:
            lines += [f"set w {y}", f"new {y}", f"set {y}.{key} w", "set w nil"]
        else:
            others = [f"new {x}.{key}", f"set {x}.0 {y}", f"show {x}.{key}", f"set {key} {x}"]
            lines.append(rng.choice(others))
    return lines


def generate(rng):
    for _ in range(12):
        start = [f"new {name}" for name in VARIABLES + "jk"]
        yield "\n".join([*start, "repeat 2", *forgetful_body(rng, 130, 0), "end"]) + "\n"
    for _ in range(10):
        body = random_body(rng, rng.randint(40, 140), 0, False)
        start = [f"new {name}" for name in VARIABLES]
        finish = ["try", *(f"set {name} nil" for name in VARIABLES), "end"]
        yield "\n".join([*start, "repeat 2", *body, "end", *finish]) + "\n"


class Fault(Exception):
    pass


class TooLarge(Exception):
    pass


class Interpreter:
    """Control flow and paths. A place is a variable's name or (owner, field name or key)."""

    def __init__(self):
        self.places, self.kept, self.tries = {}, [], []
        self.step = self.made = 0
        self.out = []

    def get(self, place):
        return self.places.get(place)

    def place(self, path):
        place, *selectors = path.split(".")
        for selector in selectors:
            place = self.get(place), self.get(selector) or selector
            if None in place or str(place[1]).isalpha():
                raise Fault
        return place

    def read(self, path):
        return None if path == "nil" else self.get(self.place(path))

    def tick(self):
        self.settle()
        self.step += 1

    def block(self, statements):
        for word, operands, body in statements:
            self.tick()
            if word == "new":
                self.store(self.place(operands[0]), self.made + 1)
                self.made += 1
            elif word == "set":
                self.store(self.place(operands[0]), self.read(operands[1]))
            elif word == "forget":
                self.forget(self.read(operands[0]))
            elif word == "show":
                self.out.append((self.step, f"show {self.read(operands[0]) or 'nil'}"))
            elif word == "count":
                self.out.append((self.step, self.made))
            elif word == "fail":
                raise Fault
            elif word == "repeat":
                for _ in range(int(operands[0])):
                    self.block(body)
                    self.tick()
            elif word == "while":
                while self.read(operands[0]):
                    self.block(body)
                    self.tick()
                    self.tick()
            elif word == "keep":
                self.kept.append(self.read(operands[0]))
                self.block(body)
                self.tick()
                self.release(len(self.kept) - 1)
            else:
                self.attempt(body)

    def attempt(self, body):
        kept, failed = len(self.kept), False
        self.enter_try()
        try:
            self.block(body)
            self.tick()
        except Fault:
            self.out.append((self.step, f"fault {self.step}"))
            failed = True
        self.release(kept)
        self.leave_try(failed)

    def run(self, program):
        try:
            self.block(program)
        except Fault:
            self.out.append((self.step, f"fault {self.step}"))
        lines, dead = [], 0
        for step, item in sorted(self.out + self.deaths(), key=lambda event: event[0]):
            if isinstance(item, list):
                dead += len(item)
                item = f"dead {step}: " + " ".join(map(str, item))
            lines.append(f"count {item - dead}" if isinstance(item, int) else item)
        return "\n".join([*lines, f"stop {self.step} {self.made - dead}\n"])


def supports(places):
    """For each object, (partner, value) for each of its fields and entries that is not nil."""
    links = defaultdict(list)
    for place, value in places.items():
        if isinstance(place, tuple) and value:
            owner, key = place if isinstance(place[1], int) else (place[0], place[0])
            links[owner].append((key, value))
            links[key].append((owner, value))
    return links


def closure(start, successors):
    found, stack = set(), list(start)
    while stack:
        x = stack.pop()
        if x and x not in found:
            found.add(x)
            stack.extend(successors(x, found))
    return found


class Literal(Interpreter):
    """The rules as written: what is alive is found anew after every step."""

    def __init__(self):
        super().__init__()
        self.alive, self.links, self.dead = set(), {}, []

    def store(self, place, value):
        self.places[place] = value

    def forget(self, key):
        self.places = {place: x for place, x in self.places.items() if place[1:] != (key,)}

    def release(self, count):
        del self.kept[count:]

    def enter_try(self):
        self.tries.append((dict(self.places), self.alive))

    def leave_try(self, failed):
        places, _ = self.tries.pop()
        if failed:
            self.places = places

    def settle(self):
        if self.made > 250 or self.step > 3000:
            raise TooLarge
        self.places = {
            place: value
            for place, value in self.places.items()
            if isinstance(place, str) or place[0] in self.alive
        }
        links = supports(self.places)
        roots = [value for place, value in self.places.items() if isinstance(place, str)]
        roots += self.kept + [x for _, alive in self.tries for x in alive]
        alive = closure(roots, lambda x, found: [y for other, y in links[x] if other in found])
        dying = self.alive - alive

        def held(x, _=None):
            return [y for other, y in self.links[x] if other in self.alive and y in dying]

        reach = {x: closure(held(x), held) for x in dying}
        order = []
        while left := dying.difference(order):
            order.append(min(y for y in left if all(x in reach[y] for x in left if y in reach[x])))
        if order:
            self.dead.append((self.step, order))
        self.alive, self.links = alive, links

    def deaths(self):
        self.settle()
        return self.dead


class Hindsight(Interpreter):
    """For large runs: give every store a span of steps, and derive deaths at the end.

    A store ends at the next event of its place or key, and a rollback erases the events since
    its try was entered. The places hold (step, value).
    """

    def __init__(self):
        super().__init__()
        self.events = defaultdict(list)  # by place or key: (step, the running tries)
        self.log, self.spans, self.left = [], [], {}

    def settle(self):
        pass

    def get(self, place):
        step, value = self.places.get(place, (0, None))
        forgets = isinstance(place, tuple) and isinstance(place[1], int) and self.events[place[1]]
        return None if forgets and forgets[-1][0] > step else value

    def note(self, subject, value):
        self.events[subject].append((self.step, tuple(self.tries)))
        self.log.append((self.step, subject, value, self.places.get(subject, (0, None))))

    def store(self, place, value):
        self.note(place, value)
        self.places[place] = self.step, value

    def forget(self, key):
        self.note(key, None)

    def release(self, count):
        while len(self.kept) > count:
            self.spans.append(("kept", self.kept.pop(), self.step, None))

    def enter_try(self):
        self.tries.append(self.step)

    def leave_try(self, failed):
        entered = self.tries.pop()
        self.left[entered] = self.step
        if failed:
            self.erase(entered, self.step)

    def erase(self, entered, now):
        erased = self.log[bisect(self.log, (entered,)) :]
        for step, place, value, _ in erased:
            if value:
                cut, tries = now, ()
                for subject in (place, *(key for key in place[1:] if isinstance(key, int))):
                    events = self.events[subject]
                    if (i := bisect(events, (step + 1,))) < len(events):
                        cut, tries = min((cut, tries), events[i])
                self.spans.append((place, value, cut, next((t for t in tries if t > step), None)))
        for _, subject, _, old in reversed(erased):
            self.log.pop()
            self.events[subject].pop()
            self.places[subject] = old

    def deaths(self):
        never = self.step + 1
        self.erase(0, never)
        queue, links = [(-never, x) for x in self.kept if x], defaultdict(list)
        for place, value, cut, keeper in self.spans:
            until = self.left.get(keeper, cut)
            if isinstance(place, tuple):
                owner, key = place if isinstance(place[1], int) else (place[0], place[0])
                for x, other in {(owner, key), (key, owner)}:
                    links[x].append((other, value, cut, until))
            elif value:
                queue.append((-until, value))
        death, dying = {}, defaultdict(list)
        queue.sort()
        while queue:
            step, x = heapq.heappop(queue)
            if x not in death:
                death[x] = -step
                dying[-step].append(x)
                for other, y, _, until in links[x]:
                    if other in death:
                        heapq.heappush(queue, (max(step, -until), y))
        holds = {
            x: [y for other, y, cut, _ in links[x] if death[y] == step <= min(death[other], cut)]
            for x, step in death.items()
        }
        return [(step, listing(dying[step], holds)) for step in dying if step != never]


def listing(objects, holds):
    """The order of rule 22 in nearly linear time."""
    held_by, finished, visited = defaultdict(list), [], set()
    stack = list(objects)
    while stack:
        x = stack.pop()
        if x < 0:
            finished.append(-x)
        elif x not in visited:
            visited.add(x)
            stack += [-x, *holds[x]]
            for y in holds[x]:
                held_by[y].append(x)
    group, members = {}, {}
    for root in reversed(finished):
        if root not in group:
            members[root] = closure([root], lambda x, _: [y for y in held_by[x] if y not in group])
            group.update(dict.fromkeys(members[root], root))
    waiting = {g: sum(group[y] != g for x in members[g] for y in held_by[x]) for g in members}
    unlisted = {g: len(members[g]) for g in members}
    ready, order = sorted(x for x in objects if not waiting[group[x]]), []
    while ready:
        order.append(heapq.heappop(ready))
        g = group[order[-1]]
        unlisted[g] -= 1
        for later in [] if unlisted[g] else [group[y] for x in members[g] for y in holds[x]]:
            waiting[later] -= 1
            for x in () if waiting[later] else members[later]:
                heapq.heappush(ready, x)
    return order


def parse(lines):
    statements = []
    for line in lines:
        word, *operands = line.split()
        if word == "end":
            break
        body = parse(lines) if word in ("repeat", "while", "keep", "try") else None
        statements.append((word, operands, body))
    return statements


def oracle(data):
    program = parse(iter(data.decode().splitlines()))
    try:
        return Literal().run(program)
    except TooLarge:
        return Hindsight().run(program)
