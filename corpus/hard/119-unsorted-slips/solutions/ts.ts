import { readFileSync } from "node:fs";

function report(line: number | "end", text: string): void {
  console.log(`${line} ${text}`);
}

const NEVER = 2_000_000_000n;

const min = (...values: bigint[]) => values.reduce((x, y) => (y < x ? y : x));
const max = (x: bigint, y: bigint) => (y > x ? y : x);
const mod = (value: bigint, modulus: bigint) => ((value % modulus) + modulus) % modulus;
/** The fewest steps of a size that cover a distance. */
const cover = (distance: bigint, size: bigint) => (max(0n, distance) + size - 1n) / size;

/** The first n from lo up to hi at which `found` holds, or hi. */
function search(lo: bigint, hi: bigint, found: (n: bigint) => boolean): bigint {
  while (lo < hi) {
    const middle = (lo + hi) / 2n;
    if (found(middle)) hi = middle;
    else lo = middle + 1n;
  }
  return lo;
}

/** The sum of (start + k * step) / modulus for k below count. */
function floorSum(count: bigint, start: bigint, step: bigint, modulus: bigint): bigint {
  if (count <= 0n) return 0n;
  const whole = (start / modulus) * count + (step / modulus) * ((count * (count - 1n)) / 2n);
  const top = (start % modulus) + (step % modulus) * count;
  return whole + floorSum(top / modulus, top % modulus, modulus, step % modulus);
}

/** The least k with mod(start + k * step, modulus) at most `most`, or NEVER. */
function firstHit(start: bigint, step: bigint, modulus: bigint, most: bigint): bigint {
  [start, step] = [mod(start, modulus), mod(step, modulus)];
  if (start <= most) return 0n;
  if (step === 0n || most < 0n) return NEVER;
  const wraps = 1n + firstHit(most - start + modulus, modulus, step, most);
  return wraps > NEVER ? NEVER : cover(wraps * modulus - start, step);
}

/** Some k below count that include the hull corners of (k, floor((start + k * step) / modulus)). */
function hull(count: bigint, start: bigint, step: bigint, modulus: bigint, upper: boolean): bigint[] {
  if (count <= 0n) return [];
  [start, step] = [mod(start, modulus), mod(step, modulus)];
  const rise = modulus - start + step - 1n;
  const rows = hull((start + step * (count - 1n)) / modulus, rise, modulus, step, !upper);
  return [0n, count - 1n, ...rows.map((row) => (rise + row * modulus) / step - (upper ? 0n : 1n))];
}

/** The least mod(start + k * step, modulus) for k below count, or NEVER. */
function leastResidue(count: bigint, start: bigint, step: bigint, modulus: bigint): bigint {
  const corners = hull(count, start, step, modulus, true);
  return min(NEVER, ...corners.map((k) => mod(start + k * step, modulus)));
}

type Loss = { spill: bigint; short: bigint };
/** A level at which neither slip fits: the slips that lead to it, and what each would lose there. */
type Jam = Loss & { puts: bigint; takes: bigint };

const total = (loss: Loss) => loss.spill + loss.short;

/** Slips and the bin they start from. A stretch is a part of a run with no loss. */
class Pile {
  readonly cap: bigint;
  readonly level: bigint;
  readonly puts: bigint;
  readonly a: bigint;
  readonly takes: bigint;
  readonly b: bigint;
  readonly net: bigint;
  readonly first: Jam;
  readonly empty: Jam;
  readonly full: Jam;

  constructor(cap: bigint, level: bigint, puts: bigint, a: bigint, takes: bigint, b: bigint) {
    [this.cap, this.level, this.puts, this.a, this.takes, this.b] = [cap, level, puts, a, takes, b];
    this.net = level + puts * a - takes * b;
    [this.first, this.empty, this.full] = [level, 0n, cap].map((from) => this.jam(from));
  }

  /** The number of takes in the shortest cycle. */
  period(): bigint {
    return 1n + firstHit(this.b, this.b, this.a, 0n);
  }

  mirror(): Pile {
    return new Pile(this.cap, this.cap - this.level, this.takes, this.b, this.puts, this.a);
  }

  jam(level: bigint): Jam {
    const { cap, a, b } = this;
    const takes = firstHit(level - cap - 1n, -b, a, a + b - cap - 2n);
    if (takes === NEVER) return { puts: NEVER, takes, short: 0n, spill: 0n };
    const room = cap - level + takes * b;
    return { puts: room / a, takes, short: b - cap + (room % a), spill: a - (room % a) };
  }

  /** Good runs whose last jam is no spill, moved into lo to hi. */
  losses(lo: bigint, hi: bigint): Loss[] {
    const { net, first, empty, full } = this;
    // For puts and for takes: how many are left, and how many a stretch from 0 or CAP uses.
    const [p, pu, pv] = [this.puts - first.puts - 1n, empty.puts, full.puts + 1n];
    const [q, qu, qv] = [this.takes - first.takes - 1n, empty.takes + 1n, full.takes];
    if (p < 0n || q < 0n) return [{ spill: max(0n, net - hi), short: max(0n, lo - net) }];
    const stop = min(p / pv, qv ? q / qv : NEVER) + 1n;
    // The loss if so many jams spill, `opens` of them first, and its linear piece.
    const run = (spills: bigint, opens: bigint) => {
      const byTakes = (p - spills * pv) * qu >= (q - spills * qv) * pu;
      const [left, u, v] = byTakes ? [q, qu, qv] : [p, pu, pv];
      const shorts = (left - spills * v) / u;
      const turns = min(shorts, spills - opens);
      const short =
        (1n - opens) * first.short + (shorts - turns) * empty.short + (turns + opens) * full.short;
      const spill = opens * first.spill + turns * empty.spill + (spills - opens - turns) * full.spill;
      const end = net + short - spill;
      const possible = spills === 0n || opens + shorts > 0n;
      const piece = [byTakes, possible, turns === shorts, end < lo, end > hi].join();
      const loss = { spill: spill + max(0n, end - hi), short: short + max(0n, lo - end) };
      return { loss, piece, possible, left, u, v };
    };
    const losses: Loss[] = [];
    for (const opens of [0n, 1n]) {
      for (let at = opens; at < stop; ) {
        const { piece, possible, left, u, v } = run(at, opens);
        const next = search(at, stop, (n) => run(n, opens).piece !== piece);
        for (const upper of possible ? [false, true] : []) {
          for (const k of hull(next - at, left - at * v, -v, u, upper)) {
            losses.push(run(at + k, opens).loss);
          }
        }
        at = next;
      }
    }
    return losses;
  }

  least(lo: bigint, hi: bigint): Loss {
    return this.mirror()
      .losses(this.cap - hi, this.cap - lo)
      .map(({ spill, short }) => ({ spill: short, short: spill }))
      .concat(this.losses(lo, hi))
      .reduce((x, y) => ((total(y) - total(x) || y.spill - x.spill) < 0n ? y : x));
  }

  /** The least loss of a run that ends at 0, if any. Backwards, it must reach CAP first. */
  emptied(): bigint[] {
    const { cap, level, a, b, net } = this;
    const back = new Pile(cap, 0n, this.takes, b, this.puts, a);
    const { puts: takes, takes: puts, spill } = back.empty;
    const needed = cover(cap, b);
    const over = leastResidue(min(this.takes, takes) - needed + 1n, needed * b - cap, b, a);
    if (takes < this.takes && puts < this.puts) {
      if (over === 0n) return [total(back.least(level, level))];
      const rest = new Pile(cap, cap, this.takes - takes - 1n, b, this.puts - puts, a);
      return [spill + total(rest.least(level, level))];
    }
    if (net <= 0n) return [-net];
    return over < NEVER ? [net + 2n * over] : [];
  }

  /** The fewest takes of a stretch from CAP to the level, or NEVER. */
  descent(end: bigint): bigint {
    const needed = cover(this.cap - end, this.b);
    const takes = needed + firstHit(this.cap - end - needed * this.b, -this.b, this.a, 0n);
    return takes <= min(this.takes, this.full.takes) ? takes : NEVER;
  }

  /** The least loss of a run whose last stretch goes from CAP to the level, if any. */
  afterFull(end: bigint): bigint[] {
    const { cap, level, a, b } = this;
    const takes = this.descent(end);
    const puts = (end - cap + takes * b) / a;
    if (takes === NEVER || puts > this.puts) return [];
    return new Pile(cap, level, this.puts - puts, a, this.takes - takes, b).mirror().emptied();
  }

  /** The least loss for the level, with no loss at all, or last full, or last empty. */
  endings(end: bigint): bigint[] {
    if (end < 0n || end > this.cap) return [];
    if (this.net === end && this.takes <= this.first.takes) return [0n];
    return [...this.afterFull(end), ...this.mirror().afterFull(this.cap - end)];
  }

  /** How many levels below `net` runs end with. */
  below(): bigint {
    const { cap, a, b } = this;
    const top = max(-1n, min(cap, this.net - 1n));
    const period = this.period();
    // Counts base + i * A - j * B from 0 to top, for any i and j from first to last.
    const levels = (base: bigint, first: bigint, last: bigint) => {
      const upTo = (bound: bigint) => {
        const j = max(first, cover(base - bound, b));
        return floorSum(last - j + 1n, bound - base + j * b + a, b, a);
      };
      return upTo(top) - upTo(-1n);
    };
    const drained = max(-1n, min(this.empty.takes, this.takes - cover(cap, b), period - 1n));
    const last = min(this.takes, this.full.takes);
    const first = max(0n, last - period + 1n);
    const shift = firstHit(cap, -b, a, 0n);
    let count = levels(0n, 0n, drained) + levels(cap, first, last);
    if (shift < NEVER) {
      for (let j = first - mod(first - shift, period); j <= last; j += period) {
        count -= levels(cap, max(first, j), min(last, j + drained));
      }
    }
    return count;
  }

  number(): bigint {
    return this.below() + this.mirror().below() + (this.endings(this.net).length > 0 ? 1n : 0n);
  }

  /** Whether a run with no shortage, whose takes all leave `floor` or more, has this end. */
  staysAbove(floor: bigint, end: bigint): boolean {
    const { level, a, takes, b } = this;
    const cap = this.cap - floor;
    const puts = cover(floor - level, a);
    if (cap < b || puts > this.puts) return false;
    const rest = new Pile(cap, min(cap, level + puts * a - floor), this.puts - puts, a, takes, b);
    const { first, full } = rest;
    const spill = rest.net + floor - end;
    const last = rest.descent(end - floor);
    if (spill === 0n || last === NEVER) return spill === 0n && takes <= first.takes;
    const later = takes - last - first.takes - 1n;
    return spill >= (later < 0n ? 0n : first.spill + (later / full.takes) * full.spill);
  }

  /** The least level that a take leaves in a stretch from the level with so many takes. */
  lowest(level: bigint, takes: bigint): bigint {
    const direct = min(takes, level / this.b);
    const later = leastResidue(takes - direct, level - (direct + 1n) * this.b, -this.b, this.a);
    return direct ? min(later, level - direct * this.b) : later;
  }

  /** The least and the greatest trough of the runs that have this end and no shortage. */
  troughs(end: bigint): [bigint, bigint] {
    const { cap, level, a, b, full } = this;
    const most = search(0n, end, (floor) => !this.staysAbove(floor + 1n, end));
    const spill = this.net - end;
    if (spill === 0n) return [this.lowest(level, this.takes), most];
    const last = this.descent(end);
    const takes = this.takes - last;
    const opening = min(takes, this.first.takes);
    const cycles = full.takes === NEVER ? takes - (takes % this.period()) : 0n;
    let longest = max(takes - opening, last + cycles);
    // An early spill, if the total allows it, leaves more takes for a stretch from CAP.
    for (const jams of [0n, 1n]) {
      let early = max(0n, takes - (jams + 1n) * full.takes);
      early += firstHit(level - cap - early * b, -b, a, spill - jams * full.spill);
      if (early <= opening) longest = max(longest, takes - early);
    }
    return [min(this.lowest(level, opening), this.lowest(cap, min(longest, full.takes))), most];
  }
}

class Bin {
  readonly name: string;
  readonly cap: number;
  readonly caseSize: number;
  readonly low: number;
  readonly batch: number;
  level = 0;
  ordered = false;
  spilled = 0n;
  short = 0n;
  shipped = 0;

  constructor(name: string, numbers: number[]) {
    this.name = name;
    [this.cap, this.caseSize, this.low, this.batch] = numbers;
  }

  put(line: number, quantity: number): void {
    this.level += quantity;
    if (this.level > this.cap) {
      report(line, `spilled ${this.level - this.cap}`);
      this.spilled += BigInt(this.level - this.cap);
      this.level = this.cap;
    }
  }

  reorder(line: number, level: number): void {
    if (level < this.low && !this.ordered) {
      this.ordered = true;
      report(line, "ordered");
    }
  }

  take(line: number, quantity: number): void {
    this.level -= quantity;
    if (this.level < 0) {
      report(line, `short ${-this.level}`);
      this.short -= BigInt(this.level);
      this.level = 0;
    }
    this.reorder(line, this.level);
  }

  ship(line: number): void {
    const cases = Math.floor(this.level / this.caseSize);
    this.level %= this.caseSize;
    this.shipped += cases;
    report(line, `shipped ${cases}`);
    this.reorder(line, this.level);
  }

  arrive(line: number): void {
    if (this.ordered) {
      this.ordered = false;
      this.put(line, this.batch);
    } else {
      report(line, "unexpected");
    }
  }

  count(line: number, quantity: number): void {
    if (quantity > this.cap) {
      report(line, "rejected");
    } else if (quantity !== this.level) {
      report(line, `adjusted ${quantity - this.level}`);
      this.level = quantity;
    }
  }

  pile(line: number, numbers: number[]): void {
    const [cap, level, puts, a, takes, b, end] = [this.cap, this.level, ...numbers].map(BigInt);
    const pile = new Pile(cap, level, puts, a, takes, b);
    report(line, `levels ${pile.number()}`);
    const best = pile.least(0n, cap);
    report(line, `best ${best.spill} ${best.short}`);
    const losses = pile.endings(end);
    if (losses.length === 0) {
      report(line, "impossible");
      return;
    }
    const loss = min(...losses);
    const spill = (loss + pile.net - end) / 2n;
    report(line, `booked ${spill} ${loss - spill}`);
    this.level = Number(end);
    this.spilled += spill;
    this.short += loss - spill;
    if (takes > 0n) {
      const [least, greatest] = loss > spill ? [0n, 0n] : pile.troughs(end);
      report(line, `trough ${least} ${greatest}`);
      this.reorder(line, Number(greatest));
    }
  }

  summary(): string {
    const order = this.ordered ? "open" : "none";
    return `${this.name} ${this.level} ${order} ${this.spilled} ${this.short} ${this.shipped}`;
  }
}

const bins = new Map<string, Bin>();
for (const [index, text] of readFileSync(0, "utf8").trimEnd().split("\n").entries()) {
  const line = index + 1;
  const [verb, name, ...words] = text.split(" ");
  const numbers = words.map(Number);
  const bin = bins.get(name);
  if (verb === "bin") {
    if (bin) report(line, "duplicate");
    else bins.set(name, new Bin(name, numbers));
  } else if (!bin) report(line, "unknown");
  else if (verb === "put") bin.put(line, numbers[0]);
  else if (verb === "take") bin.take(line, numbers[0]);
  else if (verb === "ship") bin.ship(line);
  else if (verb === "arrive") bin.arrive(line);
  else if (verb === "count") bin.count(line, numbers[0]);
  else if (verb === "pile") bin.pile(line, numbers);
  else if (verb === "show") report(line, bin.summary());
}
for (const bin of bins.values()) report("end", bin.summary());
