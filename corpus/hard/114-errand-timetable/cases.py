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
    "busy-twice": ["429 50", "429 15"],
    "busy-then-moved": ["429 50", "301 1"],
    "moved": ["301 2"],
    "circle": ["301 2", "301 1"],
    "itself": ["301 1"],
    "into-circle": ["301 1", "307 1"],
    "bounce": ["307 2", "301 3", "307 4", "429 1", "307 5"],
    "detour": ["307 2"],
    "far": ["429 1000000000 999999999-2000000000"],
}


def case(site, gap, *errands, burst=1, span=1):
    rows = [f"http://127.0.0.1:{PORT}/{site}", f"{len(errands)} {gap} {burst} {span}", *errands]
    return "".join(f"{row}\n" for row in rows)


def random_case(rng, count, site=None):
    """Tight and loose windows around a timetable that is packed close to both limits."""
    gap, burst = rng.choice([1, 1, 2, 3, 5, 10, 1_999_993]), rng.choice([2, 2, 3, 3, 4, 6])
    pace = rng.randint(gap + 1, 3 * gap + 4)
    span = burst * pace + rng.randrange(burst)
    ticks = [rng.randrange(pace)]
    while len(ticks) < count:
        tick = max(ticks[-1] + gap, ticks[-burst] + span if len(ticks) >= burst else 0)
        ticks.append(tick + rng.choice([0, 0, rng.randrange(pace)]))
    rng.shuffle(ticks)
    errands = []
    for tick in ticks:
        reach = pace * rng.choice([0, 1, 1, 2, 4, 8]) + 1
        start, end = max(0, tick - rng.randrange(reach)), tick + rng.randrange(reach)
        earlier = [number for number, other in enumerate(ticks, 1) if other < tick]
        needs = rng.choice(earlier) if earlier and rng.random() < 0.25 else 0
        errands.append(f"{rng.randint(1, 2 * count)} {start} {end} {needs}")
    return case(site or rng.randrange(10**9), gap, *errands, burst=burst, span=span)


def crowded_case():
    """Wide windows, and one errand too many for the gaps between the fixed ones."""
    wide = [f"{number} {number} {340 - number} 0" for number in range(1, 26)]
    tight = ["26 280 280 0", "27 299 299 0", "28 271 308 0", "29 264 306 0", "30 133 133 0"]
    return case("calm", 10, *wide, *tight)


def nested_case(gap, burst, span, *tight):
    """Wide windows, each inside the one before, and then tight ones that cannot all be met."""
    pace = span // burst
    wide = [(pace * number // 2, 34 * pace - number) for number in range(1, 31 - len(tight))]
    rows = [f"{doc} {start} {end} 0" for doc, (start, end) in enumerate([*wide, *tight], 1)]
    return case("calm", gap, *rows, burst=burst, span=span)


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
    (
        case("calm", 2, "1 0 50 0", "2 0 50 0", "3 0 50 0", burst=2, span=20),
        "1 done 0 2\n2 done 2 a\n3 done 20 adcd\nrequests 3\n",
    ),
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
    "a second hold": case("busy-twice", 10, "1 0 99 0", "1 0 64 0", "2 60 99 0"),
    "refusals use up the burst": case("bounce", 1, "1 0 99 0", "2 0 45 0", burst=3, span=40),
    "an early request spoils a later burst": case(
        "calm", 1, "1 8 60 0", "2 20 21 0", "3 20 21 0", "4 0 60 0", burst=2, span=15
    ),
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
    "a late burst is one too many": nested_case(
        1, 4, 116, (833, 834), (808, 822), (838, 866), (804, 839), (770, 792), (770, 813)
    ),
    "two late bursts are too close": nested_case(
        2, 2, 60, (700, 712), (705, 716), (740, 790), (765, 772), (766, 774)
    ),
    **{f"bursts and windows {seed}": random_case(random.Random(seed), 14) for seed in range(4)},
}


def generate(rng):
    for _ in range(14):
        yield random_case(rng, rng.randint(8, 18))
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
    def __init__(self, gap, burst, span, errands):
        self.burst, self.span = burst, span
        self.gap, self.errands = gap, dict(enumerate(errands, 1))
        self.moves, self.holds, self.closures, self.sent = {}, {}, [], []

    def target(self, errand):
        doc = errand.address
        for _ in self.moves:
            doc = self.moves.get(doc, doc)
        return None if doc in self.moves else doc

    def ready(self, errand):
        return not errand.needs or self.errands[errand.needs].state == "done"

    def release(self, number):
        errand = self.errands[number]
        return max(errand.start, self.holds.get(self.target(errand), 0))

    def earliest(self, sent, tick):
        waits = [(1, self.gap), (self.burst, self.span)]
        tick = max([tick] + [sent[-back] + wait for back, wait in waits if len(sent) >= back])
        for start, end in sorted(self.closures):
            if start <= tick <= end:
                tick = end + 1
        return tick

    def can_finish(self, numbers, sent):
        """Whether numbers can all follow the requests sent; needs outside it count as met.

        Each slot goes to the available errand that is due first. If that is late, the last slot
        that went to one due later must wait for one of the errands after it, and we go back there.
        """
        due = {number: self.errands[number].end for number in numbers}
        opens = {number: self.release(number) for number in numbers}
        for number in numbers:
            link, lag = number, 0
            while (link := self.errands[link].needs) in due:
                lag += self.gap
                due[link] = min(due[link], self.errands[number].end - lag)
                opens[number] = max(opens[number], self.release(link) + lag)
        ticks, order, barriers = list(sent), [], [0] * len(numbers)
        while left := numbers.difference(order):
            tick = self.earliest(ticks, max(barriers[len(order)], min(map(opens.get, left))))
            number = min((n for n in left if opens[n] <= tick), key=due.get)
            ticks.append(tick)
            order.append(number)
            if tick > due[number]:
                slack = [slot for slot, other in enumerate(order) if due[other] > due[number]]
                if not slack:
                    return False
                slot = slack[-1]
                barriers[slot] = min(map(opens.get, order[slot + 1 :]))
                del order[slot:], ticks[len(sent) + slot :]
        return True

    def agenda(self):
        chosen = set()
        for number in self.errands:
            chain = [number]
            while not self.ready(self.errands[chain[-1]]):
                chain.append(self.errands[chain[-1]].needs)
            usable = all(self.errands[link].state == "open" for link in chain)
            if usable and self.can_finish(chosen.union(chain), self.sent):
                chosen.update(chain)
        return chosen

    def choose(self):
        agenda = self.agenda()
        options = [(self.earliest(self.sent, self.release(number)), number) for number in agenda]
        for tick, number in sorted(options):
            ready = self.ready(self.errands[number])
            if ready and self.can_finish(agenda - {number}, [*self.sent, tick]):
                return tick, self.errands[number]
        assert not agenda
        return None

    def learn(self, errand, tick, reply):
        doc, headers = self.target(errand), dict(reply.headers)
        self.sent.append(tick)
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
    count, gap, burst, span = map(int, sizes.split())
    site = urlsplit(url).path[1:]
    server = respond(site, gap, count)
    day = Day(gap, burst, span, [Errand(*map(int, row.split())) for row in rows])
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
