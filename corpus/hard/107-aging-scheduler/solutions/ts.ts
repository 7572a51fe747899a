import { readFileSync } from "node:fs";

const [[slots, margin, grace], ...rows] = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
const jobs = rows.map(([submit, width, work, estimate, period, score, rate, parent], index) => ({
  ...{ number: index + 1, submit, width, work, estimate, period, score, rate, parent },
  ...{ progress: 0, evictions: 0, started: 0, running: false, finished: false },
}));
type Job = (typeof jobs)[number];
type Group = { loss: number; size: number; mask: number };

// Two bounds can round against each other, with divisors that add up to 8 at most. If they are
// parallel, their roundings repeat after 2, 3 or 4 ticks. If not, they part within 4 * 4 ticks.
const CYCLE = 12;
const RAGGED = 16;
const NO_SCORE = [-Infinity, 0];
const out: string[] = [];
let now = 0;
let wait = 0; // ticks until a decision may come out differently, if jobs are tried only whole cycles from now
let soonest = 0; // ticks until a job that was refused may be accepted at all
const idle: number[] = Array(CYCLE).fill(0); // for each remainder of the tick, nothing starts before this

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
  inherited = Array.from({ length: jobs.length + 1 }, () => NO_SCORE);
  sets: Group[] = [{ loss: 0, size: 0, mask: 0 }]; // the best set of each total width
  rank: number;
  growth: number;
  lack: number;

  constructor(present: Job[], job: Job, tick: number) {
    this.tick = tick;
    const ahead = tick - now;
    const line = (j: Job) => (present.includes(j) ? [j.score + slope(j) * ahead, slope(j)] : NO_SCORE);
    const higher = (a: number[], b: number[]) => (a[0] > b[0] || (a[0] === b[0] && a[1] > b[1]) ? a : b);
    const ranked = (j: Job) => higher(line(j), this.inherited[j.number]);
    for (const j of [...jobs].reverse()) this.inherited[j.parent] = higher(this.inherited[j.parent], ranked(j));
    const [rank, growth] = ranked(job);
    this.rank = rank;
    this.growth = growth;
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

  evictable(job: Job): boolean {
    return job.evictions < 2 && Math.max(job.score, this.inherited[job.number][0]) <= this.rank - margin;
  }

  // The best acceptable set, if `taken` more slots are in use. It is empty if the job fits.
  best(taken = 0): Group | undefined {
    return this.sets.filter((set, width) => width >= this.lack + taken && set.loss <= this.rank).sort(order)[0];
  }
}

// The least multiple d of `step`, up to `last`, for which an integer z has a*z + b*d <= c in every row.
function earliest(rows: number[][], last: number, step: number): number {
  let first = 0;
  for (const [a, b, c] of rows) {
    for (const [e, f, g] of rows) {
      if (a > 0 || e <= 0) continue;
      const [change, bound] = [e * b - a * f, e * c - a * g];
      if (change > 0) last = Math.min(last, Math.floor(bound / change));
      else if (change < 0) first = Math.max(first, Math.ceil(bound / change));
      else if (bound < 0) return Infinity;
    }
  }
  // A real z exists from here on. Roundings repeat, so an integer comes soon or not at all.
  for (let d = Math.ceil(first / step) * step; d <= Math.min(last, first + RAGGED + CYCLE); d += step) {
    const z = Math.max(...rows.map(([a, b, c]) => (a < 0 ? Math.ceil((c - b * d) / a) : 0)));
    if (rows.every(([a, b, c]) => a * z + b * d <= c)) return d;
  }
  return Infinity;
}

// Whether starting a job now leaves a chance within an outlook, no later than `limit`.
function spares(job: Job, outlook: Outlook, limit: number, slide: number): boolean {
  const { tick, steady, rank, growth } = outlook;
  const ahead = tick - now;
  if (job.estimate <= Math.min(ahead + steady - 1, limit - now) || outlook.best(job.width)) return true;
  if (job.evictions > 1 || outlook.inherited[job.number][0] > rank - margin) return false;
  // The job starts d ticks from now, and is evicted z ticks into the outlook.
  for (let saved = 0; saved < job.estimate; saved += job.period) {
    for (const [width, set] of outlook.sets.entries()) {
      if (!set || width < outlook.lack || set.loss > rank) continue;
      const bounds = [
        [-1, 0, 0],
        [1, 0, Math.min(steady - 1, grace + wait)],
        [1, -slide, limit - tick],
        [-1, 1, ahead - saved],
        [-growth, job.rate, rank - margin - job.score],
        [width + job.width - growth, -job.width, rank - set.loss - job.width * (ahead - saved)],
      ];
      const delay = earliest(bounds, wait, 1);
      if (delay === 0) return true;
      if (delay >= wait) continue;
      soonest = Math.min(soonest, delay);
      wait = Math.min(wait, earliest(bounds, wait, CYCLE));
    }
  }
  return false;
}

// Those of `others` that would delay a job too much. No start brings a job forward.
function harmful(present: Job[], others: Job[], job: Job, outlook: Outlook): Job[] {
  while (!outlook.best()) outlook = new Outlook(present, job, outlook.tick + outlook.steady);
  const limit = outlook.tick + grace;
  const slide = Number(outlook.tick === now); // a reservation for now moves with the clock
  for (;;) {
    if (outlook.best()) others = others.filter((other) => !spares(other, outlook, limit, slide));
    const beyond = outlook.tick + outlook.steady - limit;
    if (beyond > 0 && slide) wait = Math.min(wait, beyond);
    if (beyond > 0 || !others.length) return others;
    outlook = new Outlook(present, job, outlook.tick + outlook.steady);
  }
}

// Returns the next job to start, if any, after evicting what it displaces.
function decide(present: Job[]): Job | undefined {
  wait = soonest = Infinity;
  const rank = [-1, ...jobs.map((job) => (present.includes(job) ? job.score : -1))];
  for (const job of [...jobs].reverse()) rank[job.parent] = Math.max(rank[job.parent], rank[job.number]);
  const ready = present
    .filter((job) => !job.running && (!job.parent || jobs[job.parent - 1].finished))
    .sort((a, b) => rank[b.number] - rank[a.number]);
  const free = present.reduce((n, job) => (job.running ? n - job.width : n), slots);
  let harmless = ready.filter((job) => job.width <= free);
  for (const job of ready) {
    if (harmless.includes(job)) return job;
    const outlook = new Outlook(present, job, now);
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
    const barred = harmless.length ? harmful(present, harmless, job, outlook) : [];
    harmless = harmless.filter((other) => !barred.includes(other));
    if (!harmless.length) break;
  }
  return undefined;
}

function advance(present: Job[]): void {
  for (const job of jobs) {
    if (job.submit > now) wait = Math.min(wait, job.submit - now);
    if (job.running) wait = Math.min(wait, job.work - job.progress);
  }
  // Two jobs can take turns to refuse a third, so each remainder keeps what it has learnt.
  idle[now % CYCLE] = now + wait;
  const looks = idle.map((until, remainder) => {
    const tick = Math.max(now + Math.min(soonest, wait), until);
    return tick + ((remainder + CYCLE - (tick % CYCLE)) % CYCLE);
  });
  const ticks = Math.min(wait, Math.min(...looks) - now);
  now += ticks;
  for (const job of present) {
    job.score += slope(job) * ticks;
    if (job.running) job.progress += ticks;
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
    idle.fill(0);
    out.push(`${now} start ${job.number}`);
  }
  advance(present);
}
for (const job of jobs) out.push(`job ${job.number} ${job.score}`);
console.log(out.join("\n"));
