import { readFileSync } from "node:fs";

const [[slots, margin], ...rows] = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
const jobs = rows.map(([submit, width, work, estimate, period, score, rate, parent], index) => ({
  ...{ number: index + 1, submit, width, work, estimate, period, score, rate, parent },
  ...{ progress: 0, evictions: 0, started: 0, running: false, finished: false, rank: 0 },
}));
type Job = (typeof jobs)[number];
type Holder = { end: number; width: number };

const out: string[] = [];
let now = 0;
let wait = 0; // ticks that can pass before a decision may come out differently

const slope = (job: Job): number => (job.running ? 0 : job.rate);
const unused = (holders: { width: number }[]): number => holders.reduce((n, h) => n - h.width, slots);

function expectedEnd(job: Job): number {
  let span = job.estimate;
  while (job.started + span <= now) span *= 2;
  return job.started + span;
}

// Wakes when a gap that changes by `change` a tick reaches, leaves or passes zero.
function watch(gap: number, change: number): void {
  if (change !== 0 && gap * change <= 0) wait = Math.min(wait, Math.max(Math.floor(-gap / change), 1));
}

function updateRanks(present: Job[]): void {
  for (const job of jobs) job.rank = -1;
  for (const job of present) job.rank = job.score;
  for (const job of [...jobs].reverse()) {
    if (job.parent) jobs[job.parent - 1].rank = Math.max(jobs[job.parent - 1].rank, job.rank);
  }
}

function feeds(job: Job, head: Job): boolean {
  return job === head || (job.parent > 0 && feeds(jobs[job.parent - 1], head));
}

// The best acceptable set, or none. The head's rank gains `growth` a tick.
function victims(head: Job, growth: number, running: Job[]): Job[] | undefined {
  const sets = [{ loss: 0, width: 0, group: [] as Job[] }];
  for (const job of running) {
    if (job.evictions >= 2 || job.rank > head.rank - margin) continue;
    const own = job.width * (job.progress % job.period);
    sets.push(...sets.map((s) => ({ loss: s.loss + own, width: s.width + job.width, group: [...s.group, job] })));
  }
  let best: (typeof sets)[number] | undefined;
  // Later sets hold the higher job numbers, so they win ties.
  for (const set of sets) {
    if (unused(running) + set.width < head.width) continue;
    watch(head.rank - set.loss, growth - set.width);
    if (set.loss > head.rank) continue;
    if (!best || (set.loss - best.loss || set.group.length - best.group.length) <= 0) best = set;
  }
  return best?.group;
}

function reservation(head: Job, holders: Holder[]): number {
  const enough = (tick: number) => unused(holders.filter((h) => h.end > tick)) >= head.width;
  return Math.min(...holders.map((h) => h.end).filter(enough));
}

// Returns the next job to start, if any, after evicting what it displaces.
function decide(present: Job[]): Job | undefined {
  wait = Infinity;
  updateRanks(present);
  const running = present.filter((job) => job.running);
  const [head, ...others] = present
    .filter((job) => !job.running && (!job.parent || jobs[job.parent - 1].finished))
    .sort((a, b) => b.rank - a.rank || a.number - b.number);
  const free = unused(running);
  if (!head || head.width <= free) return head;
  // The head's rank follows the fastest of its family's scores that equal it.
  const growth = Math.max(...present.filter((job) => job.score === head.rank && feeds(job, head)).map(slope));
  for (const job of present) {
    watch(head.rank - job.score, growth - slope(job));
    watch(head.rank - job.score - margin, growth - slope(job));
  }
  const group = victims(head, growth, running);
  if (group) {
    for (const job of group) {
      job.running = false;
      job.progress -= job.progress % job.period;
      job.evictions++;
      out.push(`${now} evict ${job.number}`);
    }
    return head;
  }
  const holders = running.map((job) => ({ end: expectedEnd(job), width: job.width }));
  const promised = reservation(head, holders);
  return others.find(
    ({ width, estimate }) =>
      width <= free && reservation(head, [...holders, { end: now + estimate, width }]) <= promised,
  );
}

function advance(present: Job[]): void {
  for (const job of jobs) {
    if (job.submit > now) wait = Math.min(wait, job.submit - now);
    if (job.running) {
      const saved = job.period - (job.progress % job.period);
      wait = Math.min(wait, job.work - job.progress, saved, expectedEnd(job) - now);
    }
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
