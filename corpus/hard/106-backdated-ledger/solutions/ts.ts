import { readFileSync } from "node:fs";

const MOST = 1e12;
const DAYS = 120;
// A search has two unknowns, x and y. A balance holds each of them -1, 0 or 1 times, so its slope
// is one number from -4 to 4, in balanced ternary. A region has an upper bound at 4 + each slope.
const [X, Y] = [1, 3];

interface Entry {
  day: number;
  source: number;
  target: number;
  amount: number; // KEEP, for a sweep
  sweep: boolean;
  live: boolean;
  slope: number; // during a search
  moved: number; // in the latest replay
}

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let cursor = 0;
const next = (): number => Number(words[cursor++]);

const count = next();
const accounts = Array.from({ length: count }, () => ({ fee: next(), minimum: next(), credit: next() }));
const zeros = (): number[] => new Array(count + 1).fill(0);
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const entries: Entry[] = [];
// Rows up to `sealed` are fixed; each replay rewrites the others.
const fees = Array.from({ length: 13 }, zeros);
const ends: number[][] = [];
let sealed = 0;
// The part of a search that the replay follows, and its turn at each fork.
let region: number[] = [];
const path: boolean[] = [];
let depth = 0;

// The least x + y in a region, and the least x with that sum.
// Sweeps only merge slopes, so no history tests both x + y and y - x, and the corner is whole.
function corner(r: number[]): number[] | null {
  const [left, bottom] = [-r[4 - X], -r[4 - Y]];
  const total = Math.max(-r[4 - X - Y], left + bottom, 2 * left - r[4 + X - Y], 2 * bottom - r[4 + Y - X]);
  const x = Math.max(left, total - r[4 + Y], Math.ceil((total - r[4 + Y - X]) / 2));
  const y = total - x;
  return x <= r[4 + X] && y >= bottom && x - y <= r[4 + X - Y] && total <= r[4 + X + Y] ? [total, x] : null;
}

// The part of the region in which the unknowns of a slope come to at most `bound`.
function narrowed(slope: number, bound: number): number[] | null {
  if (bound >= region[4 + slope]) return region;
  const part = region.with(4 + slope, bound);
  return corner(part) && part;
}

// Tests a sign. Where it depends on the unknowns, takes the turn that the path gives.
function negative(value: number, slope: number): boolean {
  if (slope === 0) return value < 0;
  const [below, above] = [narrowed(slope, -value - 1), narrowed(-slope, value)];
  if (!below || !above) return !above;
  const turn = (path[depth++] ??= false);
  region = turn ? below : above;
  return turn;
}

// Keeps only the part of the region in which a value is not negative.
function solvent(value: number, slope: number): boolean {
  if (slope === 0) return value >= 0;
  const part = narrowed(-slope, value);
  region = part ?? region;
  return part !== null;
}

// Returns the refusal, or null for sound books.
function replay(last = DAYS): string | null {
  const balance = zeros();
  const slope = zeros();
  const lows = zeros().map(() => new Map<number, number>()); // the least closing balance by slope
  for (let day = 1; day <= last; day++) {
    for (const entry of entries) {
      if (!entry.live || entry.day !== day) continue;
      let amount = entry.amount;
      let change = entry.slope;
      if (entry.sweep) {
        amount = balance[entry.source] - entry.amount;
        change = slope[entry.source];
        if (negative(amount, change)) amount = change = 0;
      }
      entry.moved = amount;
      balance[entry.source] -= amount;
      balance[entry.target] += amount;
      slope[entry.source] -= change;
      slope[entry.target] += change;
    }
    for (let a = 1; a <= count; a++) {
      const { fee, minimum, credit } = accounts[a - 1];
      lows[a].set(slope[a], Math.min(balance[a], lows[a].get(slope[a]) ?? Infinity));
      if (day % 10 === 0) {
        const month = day / 10;
        if (month > sealed) {
          const low = [...lows[a]].some(([s, least]) => negative(least - minimum, s));
          fees[month][a] = low && !negative(balance[a] - fee + credit, slope[a]) ? fee : 0;
        }
        balance[a] -= fees[month][a];
        lows[a].clear();
      }
      if (!solvent(balance[a] + credit, slope[a])) return `refused ${day} ${a}`;
    }
    ends[day] = [...balance];
  }
  return null;
}

// Adds to the probes' amounts the least sound unknowns, whose sum is at most `most`.
// Soundness is not monotonic in them, so every path through the forks is replayed.
function search(probes: Entry[], most: number): boolean {
  const whole = [most, 0, most, 0, 0, most, most, most * (probes.length - 1), most];
  let [best, bestX] = [most + 1, 0];
  // Nothing can overdraw an account after the last entry and the last sealed fee.
  const last = Math.max(10 * sealed, ...entries.filter((entry) => entry.live).map((entry) => entry.day));
  for (;;) {
    [region, depth] = [whole, 0];
    if (!replay(last)) {
      const [total, x] = corner(region)!;
      if ((total - best || x - bestX) < 0) [best, bestX] = [total, x];
    }
    while (path.at(-1)) path.pop();
    if (!path.length) break;
    path[path.length - 1] = true;
  }
  for (const entry of probes) {
    entry.amount += entry.slope === Y ? best - bestX : entry.slope * bestX;
    entry.slope = 0;
  }
  return best <= most;
}

function lessen(label: string, numbers: number[]): string {
  const probes = numbers.map((number) => entries[number - 1]);
  if (!probes.every((entry) => entry?.live)) return "unknown";
  if (probes.some((entry) => entry.sweep)) return "not a transfer";
  const most = sum(probes.map((entry) => entry.amount));
  probes.forEach((entry, i) => Object.assign(entry, { amount: 0, slope: [X, Y][i] }));
  search(probes, most);
  return [label, ...probes.map((entry) => entry.amount)].join(" ");
}

function add(name: string): string {
  const [day, source, target] = [next(), next(), next()];
  const amount = name === "drain" ? MOST : next();
  const entry = { day, source, target, amount, sweep: name === "sweep", live: true, slope: 0, moved: 0 };
  entries.push(entry);
  if (name === "drain") {
    entry.slope = -X;
    if (search([entry], MOST - 1)) return `entry ${entries.length} ${entry.amount}`;
    entries.pop();
    return "nothing";
  }
  const refusal = replay();
  if (refusal) entries.pop();
  return refusal ?? `entry ${entries.length}`;
}

function edit(name: string): string {
  const entry = entries[next() - 1];
  const day = name === "move" ? next() : 0;
  if (!entry?.live) return "unknown";
  const before = { ...entry };
  if (name === "void") entry.live = false;
  else entry.day = day;
  const refusal = replay();
  if (refusal) Object.assign(entry, before);
  return refusal ?? "ok";
}

function seal(month: number): string {
  replay();
  const total = sum(fees.slice(sealed + 1, month + 1).flat());
  sealed = Math.max(sealed, month);
  for (const entry of entries) {
    if (entry.sweep && entry.day <= 10 * month) {
      entry.sweep = false;
      entry.amount = entry.moved;
    }
  }
  return `sealed ${total}`;
}

function balanceAt(account: number, day: number): number {
  replay();
  return ends[day][account];
}

const out: string[] = [];
while (cursor < words.length) {
  const name = words[cursor++];
  if (name === "post" || name === "sweep" || name === "drain") out.push(add(name));
  else if (name === "trim") out.push(lessen("trimmed", [next()]));
  else if (name === "pare") out.push(lessen("pared", [next(), next()]));
  else if (name === "seal") out.push(seal(next()));
  else if (name === "balance") out.push(`balance ${balanceAt(next(), next())}`);
  else out.push(edit(name));
}
for (let a = 1; a <= count; a++) {
  out.push(`account ${a} ${balanceAt(a, DAYS)} ${sum(fees.map((row) => row[a]))}`);
}
console.log(out.join("\n"));
