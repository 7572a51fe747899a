import http.client
import sys
from bisect import bisect_left, bisect_right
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

    def ready(self):
        return self.needs is None or self.needs.outcome.startswith("done")

    def chain(self):
        """This errand, then the errands that must still be done before it, nearest first."""
        return [self] if self.ready() else [self, *self.needs.chain()]


class Day:
    def __init__(self, gap, burst, span, errands):
        self.gap = gap
        self.burst = burst
        self.span = span
        self.errands = errands
        self.moves = {}
        self.holds = {}
        self.edges = []
        self.sent = []

    def target(self, errand):
        doc = errand.address
        for _ in self.moves:
            doc = self.moves.get(doc, doc)
        return None if doc in self.moves else doc

    def release(self, errand):
        return max(errand.start, self.holds.get(self.target(errand), 0))

    def next_tick(self, sent, tick):
        """The first tick from this one on at which a request may follow those sent."""
        if sent:
            tick = max(tick, sent[-1] + self.gap)
        if len(sent) >= self.burst:
            tick = max(tick, sent[-self.burst] + self.span)
        edge = bisect_right(self.edges, tick)
        return self.edges[edge] if edge % 2 else tick

    def close(self, first, last):
        """Merge a closure into edges, the ticks at which the server closes and opens by turns."""
        low, high = bisect_left(self.edges, first), bisect_right(self.edges, last + 1)
        ends = [(first, low), (last + 1, high)]
        self.edges[low:high] = [tick for tick, edge in ends if edge % 2 == 0]

    def fits(self, windows, sent):
        """Whether each window can have a request. Slots start early and move only when forced."""
        windows = sorted(windows, reverse=True)
        starts_by = {due: [start for start, end in windows if end <= due] for _, due in windows}
        floors = [0] * len(windows)
        while True:
            ticks = list(sent)
            for floor in floors:
                ticks.append(self.next_tick(ticks, floor))
            slots = ticks[len(sent) :]
            floors = list(slots)
            # The k windows that open last, of those due by some tick, need k slots by that tick.
            for due, starts in starts_by.items():
                slot = bisect_right(slots, due)
                if slot < len(starts):
                    return False
                for start in starts:
                    slot -= 1
                    if floors[slot] < start:
                        floors[slot] = start
            if floors == slots:
                return True

    def has_timetable(self, chosen, sent):
        # Once windows are narrowed along the needs, errands out of order can swap their ticks.
        own = {errand: self.release(errand) for errand in chosen}
        starts = dict(own)
        ends = {errand: errand.end for errand in chosen}
        for errand in chosen:
            for steps, link in enumerate(errand.chain()):
                if link in chosen:
                    starts[errand] = max(starts[errand], own[link] + steps * self.gap)
                    ends[link] = min(ends[link], errand.end - steps * self.gap)
        return self.fits([(starts[e], ends[e]) for e in chosen], sent)

    def choose(self):
        agenda = set()
        for errand in self.errands:
            chain = errand.chain()
            usable = not any(link.outcome for link in chain)
            if usable and self.has_timetable(agenda.union(chain), self.sent):
                agenda.update(chain)
        ready = [errand for errand in self.errands if errand in agenda and errand.ready()]
        ticks = {errand: self.next_tick(self.sent, self.release(errand)) for errand in ready}
        for errand, tick in sorted(ticks.items(), key=lambda pair: pair[1]):
            if self.has_timetable(agenda - {errand}, [*self.sent, tick]):
                return errand, tick
        return None

    def learn(self, errand, tick, status, headers, word):
        doc = self.target(errand)
        self.sent.append(tick)
        if "Closed" in headers:
            self.close(*map(int, headers["Closed"].split("-")))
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
    day = Day(*map(int, sizes.split()[1:]), errands)
    while choice := day.choose():
        errand, tick = choice
        day.learn(errand, tick, *get(urlsplit(url), day.target(errand), tick))
    for number, errand in enumerate(errands, 1):
        print(number, errand.outcome or f"missed {day.target(errand)}")
    print("requests", len(day.sent))


main()
