# Never reconsiders an errand that was once left off the agenda.
import http.client
import sys
from dataclasses import dataclass
from urllib.parse import urlsplit


@dataclass(eq=False)
class Errand:
    address: int
    start: int
    end: int
    needs: "Errand | None" = None
    outcome: str = ""
    detours: int = 0
    dropped: bool = False

    def ready(self):
        return self.needs is None or self.needs.outcome.startswith("done")

    def chain(self):
        """This errand, then the errands that must still be done before it, nearest first."""
        return [self] if self.ready() else [self, *self.needs.chain()]


def fits(windows, closures, gap):
    """Whether each window can have a tick outside the closures, all at least gap apart."""
    barred = list(closures)
    windows = sorted(windows, key=lambda window: window[1], reverse=True)
    for release in sorted({start for start, _ in windows}, reverse=True):
        # Pack the windows that open no earlier than this as late as they can go.
        barred.sort(key=lambda span: span[1], reverse=True)
        tick = windows[0][1] + gap
        for start, end in windows:
            if start >= release:
                tick = min(tick - gap, end)
                for first, last in barred:
                    if first <= tick <= last:
                        tick = first - 1
        if tick < release:
            return False
        # A request shortly before they open would push the first of them too late.
        if tick - gap + 1 < release:
            barred.append((tick - gap + 1, release - 1))
    return True


class Day:
    def __init__(self, gap, errands):
        self.gap = gap
        self.errands = errands
        self.moves = {}
        self.holds = {}
        self.closures = []
        self.free = 0

    def target(self, errand):
        doc = errand.address
        for _ in self.moves:
            doc = self.moves.get(doc, doc)
        return None if doc in self.moves else doc

    def earliest(self, errand, free):
        tick = max(free, errand.start, self.holds.get(self.target(errand), 0))
        for first, last in sorted(self.closures):
            if first <= tick <= last:
                tick = last + 1
        return tick

    def has_timetable(self, chosen, free):
        # Once windows are narrowed along the needs, errands out of order can swap their ticks.
        own = {errand: self.earliest(errand, free) for errand in chosen}
        starts = dict(own)
        ends = {errand: errand.end for errand in chosen}
        for errand in chosen:
            for steps, link in enumerate(errand.chain()):
                if link in chosen:
                    starts[errand] = max(starts[errand], own[link] + steps * self.gap)
                    ends[link] = min(ends[link], errand.end - steps * self.gap)
        return fits([(starts[e], ends[e]) for e in chosen], self.closures, self.gap)

    def choose(self):
        agenda = set()
        for errand in self.errands:
            chain = errand.chain()
            usable = not any(link.outcome or link.dropped for link in chain)
            if usable and self.has_timetable(agenda.union(chain), self.free):
                agenda.update(chain)
            else:
                errand.dropped = True
        ready = [errand for errand in self.errands if errand in agenda and errand.ready()]
        for errand in sorted(ready, key=lambda errand: self.earliest(errand, self.free)):
            tick = self.earliest(errand, self.free)
            if self.has_timetable(agenda - {errand}, tick + self.gap):
                return errand, tick
        return None

    def learn(self, errand, tick, status, headers, word):
        doc = self.target(errand)
        self.free = tick + self.gap
        if "Closed" in headers:
            self.closures.append(tuple(map(int, headers["Closed"].split("-"))))
        if status == 200:
            served = [other for other in self.errands if not other.outcome and other.ready()]
            for other in served:
                if self.target(other) == doc and other.start <= tick <= other.end:
                    other.outcome = f"done {tick} {word}"
        elif status == 404:
            errand.outcome = "gone"
        elif status == 429:
            self.holds[doc] = tick + int(headers["Retry-After"])
        elif status == 301:
            self.moves[doc] = int(headers["Location"].split("/")[-1])
        else:
            errand.address = int(headers["Location"].split("/")[-1])
            errand.detours += 1
        for other in self.errands:
            if not other.outcome and (other.detours == 3 or self.target(other) is None):
                other.outcome = "looped"


def get(base, doc, tick):
    connection = http.client.HTTPConnection(base.netloc)
    connection.request("GET", f"{base.path}/docs/{doc}", headers={"Tick": str(tick)})
    reply = connection.getresponse()
    word = reply.read().decode().strip()
    connection.close()
    return reply.status, reply.headers, word


def main():
    url, sizes, *lines = sys.stdin.read().splitlines()
    rows = [[int(word) for word in line.split()] for line in lines]
    errands = [Errand(*row[:3]) for row in rows]
    for errand, row in zip(errands, rows):
        errand.needs = errands[row[3] - 1] if row[3] else None
    day = Day(int(sizes.split()[1]), errands)
    requests = 0
    while choice := day.choose():
        errand, tick = choice
        day.learn(errand, tick, *get(urlsplit(url), day.target(errand), tick))
        requests += 1
    for number, errand in enumerate(errands, 1):
        print(number, errand.outcome or f"missed {day.target(errand)}")
    print("requests", requests)


main()
