import random
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from langtax.corpus.fixture import Reply, Request

PORT = 18114

# Sites by name: the first replies, each a status, its number if it has one, and any closure.
# Later replies are 200. Any other name is a seed.
SCRIPTED = {
    "calm": [],
    "demo": ["301 7", "429 25", "200 50-59"],
    "lost": ["307 9", "404"],
    "closed": ["200 25-34"],
    "closed-thrice": ["200 40-49", "200 30-39", "200 45-60"],
    "gone": ["404"],
    "busy": ["429 50"],
    "busy-then-moved": ["429 50", "301 1"],
    "moved": ["301 2"],
    "circle": ["301 2", "301 1"],
    "itself": ["301 1"],
    "into-circle": ["301 1", "307 1"],
    "bounce": ["307 2", "301 3", "307 4", "429 1", "307 5"],
    "detour": ["307 2"],
    "far": ["429 1000000000 999999999-2000000000"],
}


def case(site, gap, *errands):
    rows = [f"http://127.0.0.1:{PORT}/{site}", f"{len(errands)} {gap}", *errands]
    return "".join(f"{row}\n" for row in rows)


def random_case(rng, count):
    """Tight and loose windows around a loosely packed timetable."""
    gap = rng.choice([2, 3, 5, 10, 10, 100, 9_999_991])
    ticks = [rng.randrange(gap)]
    while len(ticks) < count:
        ticks.append(ticks[-1] + gap + rng.randrange(gap))
    rng.shuffle(ticks)
    errands = []
    for tick in ticks:
        reach = gap * rng.choice([0, 1, 1, 2, 4, 8]) + 1
        start, end = max(0, tick - rng.randrange(reach)), tick + rng.randrange(reach)
        earlier = [number for number, other in enumerate(ticks, 1) if other < tick]
        needs = rng.choice(earlier) if earlier and rng.random() < 0.4 else 0
        errands.append(f"{rng.randint(1, count)} {start} {end} {needs}")
    return case(rng.randrange(10**9), gap, *errands)


def crowded_case():
    """Wide windows, and one errand too many for the gaps between the fixed ones."""
    wide = [f"{number} {number} {340 - number} 0" for number in range(1, 26)]
    tight = ["26 280 280 0", "27 299 299 0", "28 271 308 0", "29 264 306 0", "30 133 133 0"]
    return case("calm", 10, *wide, *tight)


EXAMPLES = [
    (
        case("demo", 10, "1 0 100 0", "2 0 100 0", "3 0 100 1"),
        "1 done 35 1g0c\n2 done 20 00a1\n3 done 45 3eec\nrequests 5\n",
    ),
    (
        case("lost", 5, "4 10 40 0", "5 0 90 1", "6 50 60 0"),
        "1 gone\n2 missed 5\n3 done 50 f\nrequests 3\n",
    ),
    (case("calm", 10, "1 20 22 0", "2 18 25 0"), "1 done 20 2\n2 missed 2\nrequests 1\n"),
]

EDGES = {
    "one errand at tick zero": case("calm", 1, "99 0 0 0"),
    "waiting saves a later errand": case("calm", 10, "1 0 50 0", "2 5 5 0"),
    "the later deadline goes first": case("calm", 10, "1 0 25 0", "2 20 20 0"),
    "a wide window fills the first slot": case("calm", 3, "2 10 10 2", "3 3 7 0", "1 0 12 0"),
    "waiting in the middle": case(
        "calm", 10, "1 0 0 0", "2 10 60 0", "3 15 16 0", "4 26 70 0", "5 48 48 0"
    ),
    "a closure squeezes two errands": case("closed", 10, "1 0 0 0", "2 20 34 0", "3 19 33 0"),
    "closures that touch and overlap": case(
        "closed-thrice", 10, "1 0 0 0", "2 0 99 0", "3 0 99 0", "4 0 99 0", "5 0 60 0", "6 55 61 0"
    ),
    "a need with a higher number": case("calm", 10, "1 0 10 3", "2 0 10 0", "3 0 10 0"),
    "a need stays when its errand cannot": case("calm", 10, "1 0 5 3", "2 0 0 0", "3 0 30 0"),
    "a failure makes room": case("gone", 10, "1 0 0 0", "2 20 20 1", "3 22 22 0", "4 0 99 2"),
    "one reply and a chain": case("calm", 10, "1 0 50 0", "1 0 50 1", "1 0 50 2", "1 0 50 0"),
    "a reply serves an errand off the agenda": case("calm", 10, "1 5 5 0", "1 5 5 0", "1 6 6 0"),
    "a hold stops both errands": case("busy", 10, "1 0 99 0", "1 0 49 0", "2 0 99 0"),
    "moved onto a hold": case("busy-then-moved", 10, "1 0 99 0", "2 0 45 0", "2 0 99 0"),
    "a move reaches a missed errand": case("moved", 10, "1 0 99 0", "1 3 3 1", "2 0 99 0"),
    "a circle catches three": case("circle", 10, "1 0 99 0", "2 0 99 0", "1 5 5 1", "3 0 99 1"),
    "moved to itself": case("itself", 10, "1 0 99 0", "1 0 99 0"),
    "a detour into a circle": case("into-circle", 10, "1 0 99 0", "2 0 99 0"),
    "three detours": case("bounce", 10, "1 0 99 0", "1 70 99 0", "2 70 99 0"),
    "a detour is private": case("detour", 10, "1 0 99 0", "1 0 99 0", "2 0 99 0"),
    "largest numbers": case(
        "far", 10000000, "1 980000000 1000000000 0", "2 980000000 1000000000 0", "3 0 1000000000 2"
    ),
    "thirty errands": crowded_case(),
}


def generate(rng):
    for _ in range(22):
        yield random_case(rng, rng.randint(5, 14))
    yield random_case(rng, 30)


def respond(site, gap, count):
    """Make the server, as a function of the request's index and tick."""
    rng = random.Random(site)

    def invent(tick):
        redirects = [f"{status} {rng.randint(1, count + 2)}" for status in (301, 301, 307, 307)]
        holds = [f"429 {rng.randint(1, gap * reach)}" for reach in (2, 5)]
        line = rng.choice(["200"] * 11 + ["404", *redirects, *holds])
        if rng.random() < 0.4:
            start = tick + rng.randrange(6 * gap)
            line += f" {start}-{start + rng.randrange(gap)}"
        return line

    def reply(index, tick):
        if site in SCRIPTED:
            line = SCRIPTED[site][index] if index < len(SCRIPTED[site]) else "200"
        else:
            line = invent(tick) if index < 60 else "200"
        status, *details = line.split()
        headers = []
        if status == "429":
            headers.append(("Retry-After", details.pop(0)))
        elif status in ("301", "307"):
            headers.append(("Location", f"/{site}/docs/{details.pop(0)}"))
        headers += [("Closed", span) for span in details]
        word = "".join(rng.choices("abcdefgh0123", k=rng.choice([1, 4, 4, 12])))
        return Reply(int(status), headers, f"{word}\n".encode() if status == "200" else b"")

    return reply


@dataclass
class Errand:
    address: int
    start: int
    end: int
    needs: int
    state: str = "open"
    result: str = ""
    detours: int = 0


class Day:
    def __init__(self, gap, errands):
        self.gap, self.errands = gap, dict(enumerate(errands, 1))
        self.moves, self.holds, self.closures, self.free = {}, {}, [], 0

    def target(self, errand):
        doc = errand.address
        for _ in self.moves:
            doc = self.moves.get(doc, doc)
        return None if doc in self.moves else doc

    def ready(self, errand):
        return not errand.needs or self.errands[errand.needs].state == "done"

    def earliest(self, errand, tick):
        tick = max(tick, errand.start, self.holds.get(self.target(errand), 0))
        for start, end in sorted(self.closures):
            if start <= tick <= end:
                tick = end + 1
        return tick

    def can_finish(self, numbers, free):
        """Whether numbers can all be sent from tick free on; needs outside it count as met.

        Errands are placed one after another, each as early as it can be. When an errand could go
        no later than another and is due no later, trying the other first gains nothing.
        """
        due = {number: self.errands[number].end for number in numbers}
        for number in numbers:
            latest = self.errands[number].end
            while (number := self.errands[number].needs) in due:
                latest -= self.gap
                due[number] = min(due[number], latest)
        earliest = lru_cache(None)(lambda number, tick: self.earliest(self.errands[number], tick))
        failed = {}

        def search(left, free):
            if not left:
                return True
            if free >= failed.get(left, free + 1):
                return False
            failed[left] = free
            if any(due[n] < free + i * self.gap for i, n in enumerate(left)):
                return False
            if any(earliest(n, free) > due[n] for n in left):
                return False
            soonest = None
            for number in left:
                tick = earliest(number, free)
                if self.errands[number].needs not in left and (soonest is None or tick < soonest):
                    soonest = tick
                    if search(tuple(n for n in left if n != number), tick + self.gap):
                        return True
            return False

        return search(tuple(sorted(numbers, key=due.get)), free)

    def agenda(self):
        chosen = set()
        for number in self.errands:
            chain = [number]
            while not self.ready(self.errands[chain[-1]]):
                chain.append(self.errands[chain[-1]].needs)
            usable = all(self.errands[link].state == "open" for link in chain)
            if usable and self.can_finish(chosen.union(chain), self.free):
                chosen.update(chain)
        return chosen

    def choose(self):
        agenda = self.agenda()
        options = [(self.earliest(self.errands[number], self.free), number) for number in agenda]
        for tick, number in sorted(options):
            ready = self.ready(self.errands[number])
            if ready and self.can_finish(agenda - {number}, tick + self.gap):
                return tick, self.errands[number]
        assert not agenda
        return None

    def learn(self, errand, tick, reply):
        doc, headers = self.target(errand), dict(reply.headers)
        self.free = tick + self.gap
        if "Closed" in headers:
            self.closures.append(tuple(map(int, headers["Closed"].split("-"))))
        others = [other for other in self.errands.values() if other.state == "open"]
        if reply.status == 200:
            for other in [other for other in others if self.ready(other)]:
                if self.target(other) == doc and other.start <= tick <= other.end:
                    other.state, other.result = "done", f" {tick} {reply.body.decode().strip()}"
        elif reply.status == 404:
            errand.state = "gone"
        elif reply.status == 429:
            self.holds[doc] = tick + int(headers["Retry-After"])
        elif reply.status == 301:
            self.moves[doc] = int(headers["Location"].split("/")[-1])
        else:
            errand.address = int(headers["Location"].split("/")[-1])
            errand.detours += 1
        for other in others:
            if other.detours == 3 or self.target(other) is None:
                other.state = "looped"


@lru_cache(maxsize=256)
def converse(data):
    """Return the one lawful conversation, as (path, tick, reply) triples, and the output."""
    url, sizes, *rows = data.decode().splitlines()
    count, gap = map(int, sizes.split())
    site = urlsplit(url).path[1:]
    server = respond(site, gap, count)
    day = Day(gap, [Errand(*map(int, row.split())) for row in rows])
    talk = []
    while choice := day.choose():
        tick, errand = choice
        reply = server(len(talk), tick)
        talk.append((f"/{site}/docs/{day.target(errand)}", str(tick), reply))
        day.learn(errand, tick, reply)
    output = ""
    for number, errand in day.errands.items():
        if errand.state == "open":
            output += f"{number} missed {day.target(errand)}\n"
        else:
            output += f"{number} {errand.state}{errand.result}\n"
    assert len(talk) <= 100
    return talk, f"{output}requests {len(talk)}\n".encode()


def oracle(data: bytes) -> bytes:
    return converse(data)[1]


def serve(request: Request) -> Reply:
    talk, turn = converse(request.input)[0], len(request.earlier)
    got = f"{request.method} {request.target} at tick {request.header('Tick')}"
    if turn >= len(talk):
        return Reply(400, complaint=f"the conversation was over, but got {got}")
    path, tick, reply = talk[turn]
    wanted = f"GET {path} at tick {tick}"
    if got != wanted:
        return Reply(400, complaint=f"request {turn + 1} should be {wanted}, but got {got}")
    return reply
