# Keeps a reservation after its tick has come, as if a job that could start always can.
import sys
from dataclasses import dataclass

NEVER = 10**18


@dataclass(eq=False)
class Job:
    number: int
    submit: int
    width: int
    work: int
    estimate: int
    period: int
    score: int
    rate: int
    parent: int
    progress: int = 0
    evictions: int = 0
    started: int = 0
    running: bool = False
    finished: bool = False

    def slope(self):
        return 0 if self.running else self.rate

    def expected_end(self, now):
        span = self.estimate
        while self.started + span <= now:
            span *= 2
        return self.started + span


class Outlook:
    """What the forecast holds for one ready job at one tick."""

    def __init__(self, machine, job, tick):
        self.tick = tick
        self.steady = NEVER  # ticks for which every comparison made here keeps its outcome
        ahead = tick - machine.now
        scores = {j: (j.score + j.slope() * ahead, j.slope()) for j in machine.present}
        # The greatest score among each job's dependants, with what it gains a tick.
        self.inherited = inherited = [(-1, 0)] * (len(machine.jobs) + 1)
        for j in machine.children:
            inherited[j.parent] = max(inherited[j.parent], inherited[j.number], scores.get(j, ()))
        self.rank, growth = max(scores[job], inherited[job.number])
        self.weak = self.rank - machine.margin
        for score, slope in scores.values():
            if slope != growth:
                self.watch(self.rank - score, growth - slope)
                self.watch(self.weak - score, growth - slope)
        self.lack = job.width - machine.slots
        # The best set of each total width, as (loss, size, minus its mask of job numbers).
        self.sets = sets = {0: (0, 0, 0)}
        for j, end in machine.ends.items():
            if end <= tick:
                continue
            self.lack += j.width
            unsaved = (j.progress + ahead) % j.period
            self.steady = min(self.steady, end - tick, j.period - unsaved)
            if self.evictable(j):
                for width, (loss, size, mask) in list(sets.items()):
                    more = loss + j.width * unsaved, size + 1, mask - (1 << j.number)
                    sets[width + j.width] = min(sets.get(width + j.width, more), more)
        for width, (loss, _, _) in sets.items():
            if width >= self.lack:
                self.watch(self.rank - loss, growth - width)
        self.best = self.cheapest(self.lack)
        self.possible = self.best[0] <= self.rank

    def watch(self, gap, slope):
        """Note when a gap that changes by `slope` a tick reaches, leaves or passes zero."""
        if slope and gap * slope <= 0:
            self.steady = min(self.steady, max(-gap // slope, 1))

    def evictable(self, job):
        """A job that runs from now on keeps its present score."""
        return job.evictions < 2 and max(job.score, self.inherited[job.number][0]) <= self.weak

    def cheapest(self, lack):
        return min((s for width, s in self.sets.items() if width >= lack), default=(NEVER,))


class Machine:
    def __init__(self, slots, margin, jobs):
        self.slots, self.margin, self.jobs = slots, margin, jobs
        self.children = [job for job in reversed(jobs) if job.parent]
        self.now = 0
        self.wait = 0  # ticks that can pass before a decision may come out differently
        self.present, self.ends = [], {}
        self.reserved = {}  # outlooks at reservations, kept while the forecast comes true

    def reservation(self, job, outlook):
        known = self.reserved.get(job)
        if known:
            known.tick = max(known.tick, self.now)
            return known
        while not outlook.possible:
            outlook = Outlook(self, job, outlook.tick + outlook.steady)
        self.reserved[job] = outlook
        return outlook

    def spares(self, job, reserved):
        """Whether starting a job now keeps a reservation. No start makes one earlier."""
        ahead = reserved.tick - self.now
        if job.estimate <= ahead:
            return True
        if reserved.cheapest(reserved.lack + job.width)[0] <= reserved.rank:
            return True
        if not reserved.evictable(job):
            return False
        # The job can be evicted in its turn, and a later start leaves it less to lose.
        excess = ahead % job.period - (reserved.rank - reserved.best[0]) // job.width
        if excess > 0:
            self.wait = min(self.wait, excess)
        return excess <= 0

    def evict(self, mask):
        for job in self.jobs:
            if mask >> job.number & 1:
                job.running = False
                job.progress -= job.progress % job.period
                job.evictions += 1
                print(self.now, "evict", job.number)

    def decide(self):
        """Return the next job to start, if any, after evicting what it displaces."""
        self.wait = NEVER
        present = [job for job in self.jobs if job.submit <= self.now and not job.finished]
        ends = {job: job.expected_end(self.now) for job in present if job.running}
        if (present, ends) != (self.present, self.ends):
            self.present, self.ends, self.reserved = present, ends, {}
        rank = [-1] * (len(self.jobs) + 1)
        for job in present:
            rank[job.number] = job.score
        for job in self.children:
            rank[job.parent] = max(rank[job.parent], rank[job.number])
        ready = [
            job
            for job in present
            if not job.running and (not job.parent or self.jobs[job.parent - 1].finished)
        ]
        ready.sort(key=lambda job: -rank[job.number])
        free = self.slots - sum(job.width for job in ends)
        harmless = [job for job in ready if job.width <= free]
        for job in ready:
            if job in harmless:
                return job
            outlook = Outlook(self, job, self.now)
            if job is ready[0] and outlook.possible:
                self.evict(-outlook.best[2])
                return job
            self.wait = min(self.wait, outlook.steady)
            if harmless:
                reserved = self.reservation(job, outlook)
                harmless = [other for other in harmless if self.spares(other, reserved)]
            if not harmless:
                break
        return None

    def advance(self):
        for job in self.jobs:
            if job.submit > self.now:
                self.wait = min(self.wait, job.submit - self.now)
            if job.running:
                self.wait = min(self.wait, job.work - job.progress)
        self.now += self.wait
        for job in self.present:
            job.score += job.slope() * self.wait
            if job.running:
                job.progress += self.wait
                if job.progress == job.work:
                    job.running, job.finished = False, True
                    print(self.now, "finish", job.number)

    def run(self):
        while not all(job.finished for job in self.jobs):
            while job := self.decide():
                job.running, job.started = True, self.now
                print(self.now, "start", job.number)
            self.advance()


def main():
    (slots, margin, _), *rows = (map(int, line.split()) for line in sys.stdin.read().splitlines())
    jobs = [Job(number, *row) for number, row in enumerate(rows, 1)]
    Machine(slots, margin, jobs).run()
    for job in jobs:
        print("job", job.number, job.score)


main()
