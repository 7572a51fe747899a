import sys
from dataclasses import dataclass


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
    rank: int = 0

    def slope(self):
        return 0 if self.running else self.rate

    def expected_end(self, now):
        span = self.estimate
        while self.started + span <= now:
            span *= 2
        return self.started + span


class Machine:
    def __init__(self, slots, margin, jobs):
        self.slots, self.margin, self.jobs = slots, margin, jobs
        self.now = 0
        self.wait = 0  # ticks that can pass before a decision may come out differently

    def watch(self, gap, slope):
        """Wake when a gap that changes by `slope` a tick reaches, leaves or passes zero."""
        if slope and -gap // slope >= 0:
            self.wait = min(self.wait, max(-gap // slope, 1))

    def start(self, job):
        job.running, job.started = True, self.now
        print(self.now, "start", job.number)

    def update_ranks(self, present):
        for job in self.jobs:
            job.rank = -1
        for job in present:
            job.rank = job.score
        for job in reversed(self.jobs):
            if job.parent:
                parent = self.jobs[job.parent - 1]
                parent.rank = max(parent.rank, job.rank)

    def victims(self, head, growth, running, free):
        """The best acceptable set, or None. The head's rank gains `growth` a tick."""
        sets = [(0, 0, [])]
        for job in running:
            if job.evictions < 2 and job.rank <= head.rank - self.margin:
                own = job.width * (job.progress % job.period)
                sets += [(loss + own, width + job.width, [*s, job]) for loss, width, s in sets]
        best = None
        # Later sets hold the higher job numbers, so they win ties.
        for loss, width, group in sets:
            if free + width >= head.width:
                self.watch(head.rank - loss, growth - width)
                if loss <= head.rank and (best is None or (loss, len(group)) <= best[0]):
                    best = (loss, len(group)), group
        return best and best[1]

    def reservation(self, head, holders):
        free = self.slots - sum(width for _, width in holders)
        for end, width in sorted(holders):
            free += width
            if free >= head.width:
                return end

    def decide(self, present):
        """Start one job, if the rules allow it."""
        self.wait = 10**18
        self.update_ranks(present)
        running = [job for job in present if job.running]
        ready = [
            job
            for job in present
            if not job.running and (not job.parent or self.jobs[job.parent - 1].finished)
        ]
        if not ready:
            return False
        head, *others = sorted(ready, key=lambda job: (-job.rank, job.number))
        free = self.slots - sum(job.width for job in running)
        if head.width <= free:
            self.start(head)
            return True
        # The head's rank follows the fastest of its family's scores that equal it.
        growth = max(j.rate for j in present if j.score == head.rank and self.feeds(j, head))
        for job in present:
            self.watch(head.rank - job.score, growth - job.slope())
            self.watch(head.rank - job.score - self.margin, growth - job.slope())
        if group := self.victims(head, growth, running, free):
            for job in group:
                job.running = False
                job.progress -= job.progress % job.period
                job.evictions += 1
                print(self.now, "evict", job.number)
            self.start(head)
            return True
        holders = [(job.expected_end(self.now), job.width) for job in running]
        promised = self.reservation(head, holders)
        for job in others:
            more = [*holders, (self.now + job.estimate, job.width)]
            if job.width <= free and self.reservation(head, more) <= promised:
                self.start(job)
                return True
        return False

    def feeds(self, job, head):
        while job.number > head.number and job.parent:
            job = self.jobs[job.parent - 1]
        return job is head

    def advance(self, present):
        for job in self.jobs:
            if job.submit > self.now:
                self.wait = min(self.wait, job.submit - self.now)
            if job.running:
                self.wait = min(self.wait, job.work - job.progress)
                self.wait = min(self.wait, job.period - job.progress % job.period)
                self.wait = min(self.wait, job.expected_end(self.now) - self.now)
        for job in present:
            job.score += job.slope() * self.wait
            if job.running:
                job.progress += self.wait
        self.now += self.wait

    def run(self):
        while not all(job.finished for job in self.jobs):
            present = [job for job in self.jobs if job.submit <= self.now and not job.finished]
            while self.decide(present):
                pass
            self.advance(present)
            for job in present:
                if job.progress == job.work:
                    job.running, job.finished = False, True
                    print(self.now, "finish", job.number)


def main():
    (slots, margin, _), *rows = (map(int, line.split()) for line in sys.stdin.read().splitlines())
    jobs = [Job(number, *row) for number, row in enumerate(rows, 1)]
    Machine(slots, margin, jobs).run()
    for job in jobs:
        print("job", job.number, job.score)


main()
