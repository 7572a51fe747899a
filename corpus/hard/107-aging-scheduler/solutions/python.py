import sys
from dataclasses import dataclass

NEVER = 10**18
# Two bounds can round against each other, with divisors that add up to 8 at most. If they are
# parallel, their roundings repeat after 2, 3 or 4 ticks. If not, they part within 4 * 4 ticks.
CYCLE, RAGGED = 12, 16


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


def earliest(rows, last, step):
    """The least multiple d of `step`, up to `last`, for which an integer z fits all the rows.

    A row (a, b, c) stands for a*z + b*d <= c.
    """
    first = 0
    for a, b, c in rows:
        for e, f, g in rows:
            if a <= 0 < e:
                slope, bound = e * b - a * f, e * c - a * g
                if slope > 0:
                    last = min(last, bound // slope)
                elif slope < 0:
                    first = max(first, -(bound // -slope))
                elif bound < 0:
                    return NEVER
    # A real z exists from here on. Roundings repeat, so an integer comes soon or not at all.
    for d in range(first + -first % step, min(last, first + RAGGED + CYCLE) + 1, step):
        z = max(-((c - b * d) // -a) for a, b, c in rows if a < 0)
        if all(a * z + b * d <= c for a, b, c in rows):
            return d
    return NEVER


class Outlook:
    """What the forecast holds for one ready job at one tick."""

    def __init__(self, machine, job, tick):
        self.tick = tick
        self.steady = NEVER  # ticks for which every comparison made here keeps its outcome
        ahead = tick - machine.now
        scores = {j: (j.score + j.slope() * ahead, j.slope()) for j in machine.present}
        # The greatest score among each job's dependants, with what it gains a tick.
        self.inherited = inherited = [(-NEVER, 0)] * (len(machine.jobs) + 1)
        for j in machine.children:
            inherited[j.parent] = max(inherited[j.parent], inherited[j.number], scores.get(j, ()))
        self.rank, growth = max(scores[job], inherited[job.number])
        self.growth = growth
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
        return job.evictions < 2 and max(job.score, self.inherited[job.number][0]) <= self.weak

    def cheapest(self, lack):
        return min((s for width, s in self.sets.items() if width >= lack), default=(NEVER,))


class Machine:
    def __init__(self, slots, margin, grace, jobs):
        self.slots, self.margin, self.grace, self.jobs = slots, margin, grace, jobs
        self.children = [job for job in reversed(jobs) if job.parent]
        self.now = 0
        # Ticks until a decision may come out differently, if jobs are tried only whole cycles
        # from now, and ticks until a job that was refused may be accepted at all.
        self.wait = self.soonest = 0
        self.idle = [0] * CYCLE  # for each remainder of the tick, nothing starts before this
        self.present, self.ends = [], {}
        self.outlooks = {}  # by job and tick, kept while the forecast comes true

    def following(self, job, outlook):
        key = job, outlook.tick + outlook.steady
        if key not in self.outlooks:
            self.outlooks[key] = Outlook(self, *key)
        return self.outlooks[key]

    def spares(self, job, outlook, limit, slide):
        """Whether starting a job now leaves a chance within an outlook, no later than `limit`."""
        ahead = outlook.tick - self.now
        if job.estimate <= min(ahead + outlook.steady - 1, limit - self.now):
            return True
        if outlook.cheapest(outlook.lack + job.width)[0] <= outlook.rank:
            return True
        if job.evictions > 1 or outlook.inherited[job.number][0] > outlook.weak:
            return False
        # The job starts d ticks from now, and is evicted z ticks into the outlook.
        for saved in range(0, min(job.estimate, ahead + outlook.steady), job.period):
            unsaved = ahead - saved
            for width, (loss, _, _) in outlook.sets.items():
                if width < outlook.lack or loss > outlook.rank:
                    continue
                room = outlook.rank - loss - job.width * unsaved
                rows = [
                    (-1, 0, 0),
                    (1, 0, min(outlook.steady - 1, self.grace + self.wait)),
                    (1, -slide, limit - outlook.tick),
                    (-1, 1, unsaved),
                    (-outlook.growth, job.rate, outlook.weak - job.score),
                    (width + job.width - outlook.growth, -job.width, room),
                ]
                delay = earliest(rows, self.wait, 1)
                if delay == 0:
                    return True
                if delay < self.wait:
                    self.soonest = min(self.soonest, delay)
                    self.wait = min(self.wait, earliest(rows, self.wait, CYCLE))
        return False

    def harmful(self, others, job, outlook):
        """Those of `others` that would delay a job too much. No start brings a job forward."""
        while not outlook.possible:
            outlook = self.following(job, outlook)
        limit = outlook.tick + self.grace
        slide = int(outlook.tick == self.now)  # a reservation for now moves with the clock
        while True:
            if outlook.possible:
                others = [j for j in others if not self.spares(j, outlook, limit, slide)]
            beyond = outlook.tick + outlook.steady - limit
            if beyond > 0 and slide:
                self.wait = min(self.wait, beyond)
            if beyond > 0 or not others:
                return others
            outlook = self.following(job, outlook)

    def evict(self, mask):
        for job in self.jobs:
            if mask >> job.number & 1:
                job.running = False
                job.progress -= job.progress % job.period
                job.evictions += 1
                print(self.now, "evict", job.number)

    def decide(self):
        """Return the next job to start, if any, after evicting what it displaces."""
        self.wait = self.soonest = NEVER
        present = [job for job in self.jobs if job.submit <= self.now and not job.finished]
        ends = {job: job.expected_end(self.now) for job in present if job.running}
        if (present, ends) != (self.present, self.ends):
            self.present, self.ends, self.outlooks = present, ends, {}
            self.idle = [0] * CYCLE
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
                harmful = self.harmful(harmless, job, outlook)
                harmless = [other for other in harmless if other not in harmful]
            if not harmless:
                break
        return None

    def advance(self):
        for job in self.jobs:
            if job.submit > self.now:
                self.wait = min(self.wait, job.submit - self.now)
            if job.running:
                self.wait = min(self.wait, job.work - job.progress)
        # Two jobs can take turns to refuse a third, so each remainder keeps what it has learnt.
        self.idle[self.now % CYCLE] = self.now + self.wait
        ticks = self.wait
        for remainder, until in enumerate(self.idle):
            tick = max(self.now + self.soonest, until)
            ticks = min(ticks, tick + (remainder - tick) % CYCLE - self.now)
        self.now += ticks
        for job in self.present:
            job.score += job.slope() * ticks
            if job.running:
                job.progress += ticks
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
    (slots, margin, grace, _), *rows = (map(int, line.split()) for line in sys.stdin)
    jobs = [Job(number, *row) for number, row in enumerate(rows, 1)]
    Machine(slots, margin, grace, jobs).run()
    for job in jobs:
        print("job", job.number, job.score)


main()
