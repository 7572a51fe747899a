import { readFileSync } from "node:fs";

const MOST = 1e12;
const DAYS = 120;

interface Entry {
  day: number;
  source: number;
  target: number;
  amount: number; // KEEP, for a sweep
  sweep: boolean;
  live: boolean;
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
let reach = Infinity;

// Tests a sign, and notes after how many steps of a search the answer changes.
function negative(value: number, slope: number): boolean {
  if (value < 0 && slope > 0) reach = Math.min(reach, -value);
  if (value >= 0 && slope < 0) reach = Math.min(reach, value + 1);
  return value < 0;
}

// Returns the refusal, or null for sound books. A balance's slope is its change when the
// probe's amount takes one step in `direction`.
function replay(probe?: Entry, direction = 0): string | null {
  reach = Infinity;
  const balance = zeros();
  const slope = zeros();
  const low: boolean[] = new Array(count + 1).fill(false);
  for (let day = 1; day <= DAYS; day++) {
    for (const entry of entries) {
      if (!entry.live || entry.day !== day) continue;
      let amount = entry.amount;
      let change = entry === probe ? direction : 0;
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
      low[a] ||= negative(balance[a] - minimum, slope[a]);
      if (day % 10 === 0) {
        const month = day / 10;
        if (month > sealed) {
          fees[month][a] = low[a] && !negative(balance[a] - fee + credit, slope[a]) ? fee : 0;
        }
        balance[a] -= fees[month][a];
        low[a] = false;
      }
      if (negative(balance[a] + credit, slope[a])) return `refused ${day} ${a}`;
    }
    ends[day] = [...balance];
  }
  return null;
}

// Steps the amount to the first sound one. Soundness is not monotonic in it.
function search(entry: Entry, direction: number): void {
  while (entry.amount >= 0 && replay(entry, direction)) entry.amount += direction * reach;
}

function add(name: string): string {
  const [day, source, target] = [next(), next(), next()];
  const amount = name === "drain" ? MOST : next();
  const entry = { day, source, target, amount, sweep: name === "sweep", live: true, moved: 0 };
  entries.push(entry);
  if (name === "drain") {
    search(entry, -1);
    if (entry.amount >= 1) return `entry ${entries.length} ${entry.amount}`;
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
  if (name === "trim") {
    if (entry.sweep) return "not a transfer";
    entry.amount = 0;
    search(entry, 1);
    return `trimmed ${entry.amount}`;
  }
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
  else if (name === "seal") out.push(seal(next()));
  else if (name === "balance") out.push(`balance ${balanceAt(next(), next())}`);
  else out.push(edit(name));
}
for (let a = 1; a <= count; a++) {
  out.push(`account ${a} ${balanceAt(a, DAYS)} ${sum(fees.map((row) => row[a]))}`);
}
console.log(out.join("\n"));
