import { readFileSync } from "node:fs";

const [[slots, margin], ...rows] = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
const jobs = rows.map(([submit, width, work, estimate, period, score, rate, parent], index) => ({
  ...{ number: index + 1, submit, width, work, estimate, period, score, rate, parent },
  ...{ progress: 0, evictions: 0, started: 0, running: false, finished: false },
}));
type Job = (typeof jobs)[number];
type Group = { loss: number; size: number; mask: number };

const out: string[] = [];
let now = 0;
let wait = 0; // ticks that can pass before a decision may come out differently

const slope = (job: Job): number => (job.running ? 0 : job.rate);
const order = (a: Group, b: Group): number => a.loss - b.loss || a.size - b.size || b.mask - a.mask;

function expectedEnd(job: Job): number {
  let span = job.estimate;
  while (job.started + span <= now) span *= 2;
  return job.started + span;
}

// What the forecast holds for one ready job at one tick.
class Outlook {
  tick: number;
  steady = Infinity; // ticks for which every comparison made here keeps its outcome
  // The greatest score among each job's dependants, with what it gains a tick.
  inherited = Array.from({ length: jobs.length + 1 }, () => [-1, 0]);
  sets: Group[] = [{ loss: 0, size: 0, mask: 0 }]; // the best set of each total width
  rank: number;
  lack: number;

  constructor(present: Job[], job: Job, tick: number) {
    this.tick = tick;
    const ahead = tick - now;
    const line = (j: Job) => (present.includes(j) ? [j.score + slope(j) * ahead, slope(j)] : [-1, 0]);
    const higher = (a: number[], b: number[]) => ((a[0] - b[0] || a[1] - b[1]) > 0 ? a : b);
    const ranked = (j: Job) => higher(line(j), this.inherited[j.number]);
    for (const j of [...jobs].reverse()) this.inherited[j.parent] = higher(this.inherited[j.parent], ranked(j));
    const [rank, growth] = ranked(job);
    this.rank = rank;
    this.lack = job.width - slots;
    for (const j of present) {
      for (const offset of [0, margin]) this.watch(rank - offset - line(j)[0], growth - slope(j));
      if (!j.running || expectedEnd(j) <= tick) continue;
      this.lack += j.width;
      const unsaved = (j.progress + ahead) % j.period;
      this.steady = Math.min(this.steady, expectedEnd(j) - tick, j.period - unsaved);
      if (!this.evictable(j)) continue;
      this.sets.slice().forEach(({ loss, size, mask }, width) => {
        const more = { loss: loss + j.width * unsaved, size: size + 1, mask: mask + 2 ** j.number };
        const known = this.sets[width + j.width];
        if (!known || order(more, known) < 0) this.sets[width + j.width] = more;
      });
    }
    this.sets.forEach((set, width) => this.watch(rank - set.loss, growth - width));
  }

  // Notes when a gap that changes by `change` a tick reaches, leaves or passes zero.
  watch(gap: number, change: number): void {
    if (change !== 0 && gap * change <= 0) this.steady = Math.min(this.steady, Math.max(Math.floor(-gap / change), 1));
  }

  // A job that runs from now on keeps its present score.
  evictable(job: Job): boolean {
    return job.evictions < 2 && Math.max(job.score, this.inherited[job.number][0]) <= this.rank - margin;
  }

  // The best acceptable set, if `taken` more slots are in use. It is empty if the job fits.
  best(taken = 0): Group | undefined {
    return this.sets.filter((set, width) => width >= this.lack + taken && set.loss <= this.rank).sort(order)[0];
  }
}

// Whether starting a job now keeps a reservation. No start makes one earlier.
function spares(job: Job, reserved: Outlook): boolean {
  const ahead = reserved.tick - now;
  if (job.estimate <= ahead || reserved.best(job.width)) return true;
  if (!reserved.evictable(job)) return false;
  // The job can be evicted in its turn, and a later start leaves it less to lose.
  const excess = (ahead % job.period) - Math.floor((reserved.rank - reserved.best()!.loss) / job.width);
  if (excess > 0) wait = Math.min(wait, excess);
  return excess <= 0;
}

// Returns the next job to start, if any, after evicting what it displaces.
function decide(present: Job[]): Job | undefined {
  wait = Infinity;
  const rank = [-1, ...jobs.map((job) => (present.includes(job) ? job.score : -1))];
  for (const job of [...jobs].reverse()) rank[job.parent] = Math.max(rank[job.parent], rank[job.number]);
  const ready = present
    .filter((job) => !job.running && (!job.parent || jobs[job.parent - 1].finished))
    .sort((a, b) => rank[b.number] - rank[a.number]);
  const free = present.reduce((n, job) => (job.running ? n - job.width : n), slots);
  let harmless = ready.filter((job) => job.width <= free);
  for (const job of ready) {
    if (harmless.includes(job)) return job;
    let outlook = new Outlook(present, job, now);
    const best = outlook.best();
    if (job === ready[0] && best) {
      for (const victim of jobs.filter((j) => (best.mask >> j.number) & 1)) {
        victim.running = false;
        victim.progress -= victim.progress % victim.period;
        victim.evictions++;
        out.push(`${now} evict ${victim.number}`);
      }
      return job;
    }
    wait = Math.min(wait, outlook.steady);
    while (harmless.length && !outlook.best()) outlook = new Outlook(present, job, outlook.tick + outlook.steady);
    harmless = harmless.filter((other) => spares(other, outlook));
    if (!harmless.length) break;
  }
  return undefined;
}

function advance(present: Job[]): void {
  for (const job of jobs) {
    if (job.submit > now) wait = Math.min(wait, job.submit - now);
    if (job.running) wait = Math.min(wait, job.work - job.progress);
  }
  now += wait;
  for (const job of present) {
    job.score += slope(job) * wait;
    if (job.running) job.progress += wait;
    if (job.progress === job.work) {
      job.running = false;
      job.finished = true;
      out.push(`${now} finish ${job.number}`);
    }
  }
}

while (jobs.some((job) => !job.finished)) {
  const present = jobs.filter((job) => job.submit <= now && !job.finished);
  for (let job = decide(present); job; job = decide(present)) {
    job.running = true;
    job.started = now;
    out.push(`${now} start ${job.number}`);
  }
  advance(present);
}
for (const job of jobs) out.push(`job ${job.number} ${job.score}`);
console.log(out.join("\n"));
