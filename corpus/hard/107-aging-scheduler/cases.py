from itertools import combinations

EXAMPLES = [
    (
        "4 100 4\n0 3 10 10 5 0 0 0\n1 4 5 5 5 9 1 0\n2 1 6 7 6 0 0 0\n3 1 2 20 2 0 2 3\n",
        "0 start 1\n2 start 3\n8 finish 3\n10 finish 1\n10 start 2\n15 finish 2\n15 start 4\n"
        "17 finish 4\njob 1 0\njob 2 18\njob 3 0\njob 4 24\n",
    ),
    (
        "2 5 2\n0 2 1000000000 1000000000 300000000 1 0 0\n600000002 1 50 60 50 40 3 0\n",
        "0 start 1\n600000002 evict 1\n600000002 start 2\n600000052 finish 2\n600000052 start 1\n"
        "1000000052 finish 1\njob 1 1\njob 2 40\n",
    ),
]

EDGES = {
    "one late job": "1 1 1\n10000000000 1 1000000000 1 100000000 10000000000 20 0\n",
    "a third eviction is barred": "1 1 4\n0 1 100 100 10 0 0 0\n10 1 5 5 5 50 0 0\n"
    "25 1 5 5 5 50 0 0\n40 1 5 5 5 50 0 0\n",
    "a job overtakes the head": (
        "8 17 4\n29 8 31 31 69 0 2 0\n37 1 91 8 22 59 1 0\n60 6 94 12 22 2 11 0\n"
        "3 8 30 17 65 0 3 0\n"
    ),
    "the rank catches up with a loss": (
        "8 10 2\n8 8 42 42 96 0 0 0\n18 1 39 39 26 0 14 0\n"
    ),
    "a dearer set becomes acceptable first": (
        "6 1 4\n26 5 98 24 18 19 0 0\n22 1 64 64 50 0 3 0\n47 1 86 11 25 0 4 0\n"
        "21 4 68 20 30 5 3 0\n"
    ),
    "saving makes an eviction cheap": (
        "6 10 3\n25 6 48 48 7 0 2 0\n7 1 32 3 92 0 1 1\n53 6 41 16 27 49 4 0\n"
    ),
    "an overrun makes a job harmless": (
        "8 9 6\n32 5 97 2 27 2 1 0\n101 2 75 9 88 0 2 0\n43 1 72 65 30 3 1 0\n"
        "76 1 14 17 6 19 3 3\n91 4 70 70 52 60 1 0\n51 4 52 19 65 0 3 0\n"
    ),
    "an inherited rank grows faster": (
        "6 97 3\n77 2 61 22 23 6 16 0\n95 5 89 89 27 0 1 0\n74 1 12 5 11 0 6 2\n"
    ),
    "rank passes through an absent job": (
        "8 10 5\n8 8 42 42 96 0 0 0\n21 2 61 61 26 4 3 0\n83 7 83 83 38 0 1 0\n"
        "109 2 97 41 79 7 1 3\n49 2 55 55 69 50 1 4\n"
    ),
    "level scores part on the next tick": (
        "8 10 3\n8 8 42 42 96 0 0 0\n38 1 59 59 91 0 12 0\n18 1 39 39 26 0 14 0\n"
    ),
    "sets tie on loss and size": (
        "8 5 7\n35 2 74 74 72 57 17 0\n18 2 18 8 5 0 2 0\n24 1 69 9 20 41 0 0\n"
        "1 1 64 11 46 4 2 0\n74 1 54 16 23 0 0 0\n13 4 72 72 10 41 3 0\n6 7 6 6 99 0 2 5\n"
    ),
}


def workload(rng, count, scale):
    """Jobs that crowd the machine, with scores, margins and losses of like size."""
    rough = rng.random() < 0.7

    def draw(low, high):
        return rng.randint(low * scale, high * scale) if rough else rng.randint(low, high) * scale

    slots = rng.choice([2, 3, 4, 5, 6, 8, 8])
    lines = [f"{slots} {rng.choice([draw(1, 10), draw(1, 40), draw(50, 100)])} {count}"]
    for number in range(1, count + 1):
        width = rng.choice([1, 1, 2, rng.randint(1, slots), rng.randint(slots // 2, slots)])
        work = draw(5, 100)
        estimate = rng.choice([work, draw(1, 20), draw(1, 100)])
        period = max(rng.choice([draw(1, 30), draw(20, 100)]), -(-work // 10))
        base = rng.choice([0, draw(0, 10), draw(0, 60)])
        rate = rng.choice([0, 0, 1, 1, 2, 3, 4, rng.randint(0, 20)])
        parent = rng.randint(max(0, number - 4), number - 1) if rng.random() < 0.3 else 0
        job = (draw(0, 8 * count), width, work, estimate, period, base, rate, parent)
        lines.append(" ".join(map(str, job)))
    return "".join(line + "\n" for line in lines)


def generate(rng):
    for scale in [1, 10**7] * 12:
        yield workload(rng, rng.randint(8, 18), scale)
    for scale in [1, 1000, 10**7]:
        yield workload(rng, 30, scale)


class Job:
    def __init__(self, number, line):
        self.number = number
        self.submit, self.width, self.work, self.estimate, *rest = map(int, line.split())
        self.period, self.score, self.rate, self.parent = rest
        self.progress = self.evictions = 0
        self.started = None
        self.finished = False
        self.ancestors = []


def expected_end(started, estimate, now):
    while started + estimate <= now:
        estimate *= 2
    return started + estimate


def reservation(width, slots, holders):
    """Holders are pairs of expected end and width."""
    return min(t for t, _ in holders if slots - sum(w for e, w in holders if e > t) >= width)


def subsets(jobs):
    return [group for size in range(len(jobs)) for group in combinations(jobs, size + 1)]


def loss(group):
    return sum(job.width * (job.progress % job.period) for job in group)


def decide(slots, margin, present, now):
    """Return the jobs to evict and the job to start, or None."""
    running = [job for job in present if job.started is not None]
    ready = [j for j in present if j.started is None and all(a.finished for a in j.ancestors)]
    if not ready:
        return None
    rank = {j: max(o.score for o in present if o is j or j in o.ancestors) for j in running + ready}
    head, *others = sorted(ready, key=lambda job: (-rank[job], job.number))
    free = slots - sum(job.width for job in running)
    if head.width <= free:
        return [], head
    weak = [job for job in running if rank[job] <= rank[head] - margin and job.evictions < 2]
    acceptable = [
        group
        for group in subsets(weak)
        if free + sum(job.width for job in group) >= head.width and loss(group) <= rank[head]
    ]
    if acceptable:
        best = min(acceptable, key=lambda g: (loss(g), len(g), [-j.number for j in reversed(g)]))
        return best, head
    holders = [(expected_end(job.started, job.estimate, now), job.width) for job in running]
    promised = reservation(head.width, slots, holders)
    for job in others:
        more = [*holders, (now + job.estimate, job.width)]
        if job.width <= free and reservation(head.width, slots, more) <= promised:
            return [], job
    return None


def quiet_ticks(jobs, margin, present, now):
    """How far time can pass before any two quantities that the rules compare change order."""
    running = [job for job in present if job.started is not None]
    waits = [job.submit - now for job in jobs if job.submit > now]
    for job in running:
        waits.append(job.work - job.progress)
        waits.append(job.period - job.progress % job.period)
        waits.append(expected_end(job.started, job.estimate, now) - now)
    scores = [(job.score, 0 if job in running else job.rate) for job in present]
    others = scores + [(value + margin, slope) for value, slope in scores]
    others += [(loss(group), sum(job.width for job in group)) for group in subsets(running)]
    for value, slope in scores:
        for other, other_slope in others:
            if slope != other_slope:
                meeting = (other - value) // (slope - other_slope)
                if meeting >= 0:
                    waits.append(max(meeting, 1))
    return min(waits, default=1)


def oracle(data: bytes) -> str:
    first, *lines = data.decode().splitlines()
    slots, margin, _ = map(int, first.split())
    jobs = [Job(number, line) for number, line in enumerate(lines, 1)]
    for job in jobs:
        if job.parent:
            job.ancestors = [jobs[job.parent - 1], *jobs[job.parent - 1].ancestors]
    out, now = [], 0
    while not all(job.finished for job in jobs):
        for job in jobs:
            if job.started is not None and job.progress == job.work:
                job.started, job.finished = None, True
                out.append(f"{now} finish {job.number}")
        present = [job for job in jobs if job.submit <= now and not job.finished]
        while decision := decide(slots, margin, present, now):
            victims, chosen = decision
            for job in victims:
                job.started = None
                job.progress -= job.progress % job.period
                job.evictions += 1
                out.append(f"{now} evict {job.number}")
            chosen.started = now
            out.append(f"{now} start {chosen.number}")
        ticks = quiet_ticks(jobs, margin, present, now)
        for job in present:
            if job.started is None:
                job.score += job.rate * ticks
            else:
                job.progress += ticks
        now += ticks
    out += [f"job {job.number} {job.score}" for job in jobs]
    return "".join(line + "\n" for line in out)
