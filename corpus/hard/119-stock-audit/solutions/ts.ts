import { readFileSync } from "node:fs";

const MOST = 1e14;

type Entry = { line: number; verb: string; quantity: number; settled: boolean };
/** The numbers from lo to hi that are less than `width` past `phase`, modulo the case size. */
type Band = { lo: number; hi: number; phase: number; width: number };
type State = { band: Band; ordered: boolean; cost: number };
/** Levels from lo to hi, reached at a cost, with a drift of `value` at lo and a slope. */
type Ramp = { lo: number; hi: number; value: number; slope: number; ordered: boolean; cost: number };

const valueAt = (ramp: Ramp, level: number) => ramp.value + ramp.slope * (level - ramp.lo);
const lowest = (ramp: Ramp) => Math.min(ramp.value, valueAt(ramp, ramp.hi));

function cut(ramp: Ramp, from: number, to: number): Ramp {
  const lo = Math.max(from, ramp.lo);
  return { ...ramp, lo, hi: Math.min(to, ramp.hi), value: valueAt(ramp, lo) };
}

function moved(ramp: Ramp, change: number, drift = 0): Ramp {
  return { ...ramp, lo: ramp.lo + change, hi: ramp.hi + change, value: ramp.value + drift };
}

/** Adds the distance from the pivot, times the sign. */
function bent(ramp: Ramp, pivot: number, sign: number): Ramp[] {
  return [cut(ramp, ramp.lo, pivot), cut(ramp, pivot, ramp.hi)].map((part, i) => ({
    ...moved(part, 0, sign * Math.abs(part.lo - pivot)),
    slope: part.slope + sign * (2 * i - 1),
  }));
}

/** For each level, the least cost and then the least value. */
function envelope(ramps: Ramp[]): Ramp[] {
  const result: Ramp[] = [];
  for (let from = 0; (ramps = ramps.filter((ramp) => ramp.hi >= Math.max(from, ramp.lo))).length > 0; ) {
    const level = Math.max(from, Math.min(...ramps.map((ramp) => ramp.lo)));
    const best = ramps
      .filter((ramp) => ramp.lo <= level)
      .reduce((a, b) => ((a.cost - b.cost || valueAt(a, level) - valueAt(b, level) || a.slope - b.slope) < 0 ? a : b));
    const part = cut(best, level, best.hi);
    for (const ramp of ramps) {
      if (ramp.lo > level) {
        part.hi = Math.min(part.hi, ramp.lo - 1);
      } else if (ramp.cost === part.cost && ramp.slope < part.slope) {
        const lead = valueAt(ramp, level) - part.value;
        part.hi = Math.min(part.hi, level + Math.floor(lead / (part.slope - ramp.slope)));
      }
    }
    const last = result.at(-1);
    const alike = last && last.cost === part.cost && valueAt(last, part.hi) === valueAt(part, part.hi);
    if (alike && last.hi === level - 1 && valueAt(last, level) === part.value) last.hi = part.hi;
    else result.push(part);
    from = part.hi + 1;
  }
  return result;
}

const emptyBook = () => ({ level: 0, ordered: false, spilled: 0, short: 0, shipped: 0 });
const reorders = (verb: string) => verb === "take" || verb === "ship";

class Bin {
  readonly name: string;
  readonly cap: number;
  readonly caseSize: number;
  readonly low: number;
  readonly batch: number;
  readonly entries: Entry[] = [];
  book = emptyBook();

  constructor(name: string, numbers: number[]) {
    this.name = name;
    [this.cap, this.caseSize, this.low, this.batch] = numbers;
  }

  /** Updates the book and returns what there is to report. */
  perform({ verb, quantity }: Entry): string[] {
    const book = this.book;
    const reports: string[] = [];
    if (verb === "put") {
      book.level += quantity;
    } else if (verb === "take") {
      book.level -= quantity;
    } else if (verb === "ship") {
      const cases = Math.floor(book.level / this.caseSize);
      book.level %= this.caseSize;
      book.shipped += cases;
      reports.push(`shipped ${cases}`);
    } else if (verb === "arrive") {
      if (!book.ordered) return ["unexpected"];
      book.ordered = false;
      book.level += this.batch;
    } else if (quantity !== book.level) {
      reports.push(`adjusted ${quantity - book.level}`);
      book.level = quantity;
    }
    if (book.level > this.cap) {
      reports.push(`spilled ${book.level - this.cap}`);
      book.spilled += book.level - this.cap;
      book.level = this.cap;
    }
    if (book.level < 0) {
      reports.push(`short ${-book.level}`);
      book.short -= book.level;
      book.level = 0;
    }
    if (reorders(verb) && book.level < this.low && !book.ordered) {
      book.ordered = true;
      reports.push("ordered");
    }
    return reports;
  }

  summary(): string {
    const { level, ordered, spilled, short, shipped } = this.book;
    return `${this.name} ${level} ${ordered ? "open" : "none"} ${spilled} ${short} ${shipped}`;
  }
}

class Audit {
  readonly bin: Bin;
  readonly size: number;
  readonly weight: number;

  constructor(bin: Bin, weight: number) {
    this.bin = bin;
    this.size = bin.caseSize;
    this.weight = weight;
  }

  span(lo: number, hi: number): Band {
    return { lo, hi, phase: lo, width: this.size };
  }

  offset(band: Band, number: number): number {
    return (((number - band.phase) % this.size) + this.size) % this.size;
  }

  /** Both ends of the result are members, unless it is empty. */
  clip(band: Band, from: number, to: number): Band {
    let lo = Math.max(from, band.lo);
    let hi = Math.min(to, band.hi);
    if (this.offset(band, lo) >= band.width) lo += this.size - this.offset(band, lo);
    hi -= Math.max(0, this.offset(band, hi) - band.width + 1);
    const solid = band.width === this.size || this.offset(band, lo) + hi - lo < band.width;
    return solid ? this.span(lo, hi) : { ...band, lo, hi };
  }

  /** Every member less every number from lo to hi. */
  minus(band: Band, lo: number, hi: number): Band {
    const width = Math.min(this.size, band.width + hi - lo);
    return { lo: band.lo - hi, hi: band.hi - lo, phase: band.phase - hi, width };
  }

  covers(a: State, b: State): boolean {
    const [outer, inner] = [a.band, b.band];
    if (a.ordered !== b.ordered || a.cost > b.cost) return false;
    if (outer.lo > inner.lo || outer.hi < inner.hi) return false;
    const width = inner.width === this.size ? inner.hi - inner.lo + 1 : inner.width;
    return outer.width === this.size || this.offset(outer, inner.phase) + width <= outer.width;
  }

  add(states: State[], band: Band, ordered = false, cost = 0): void {
    const state = { band, ordered, cost };
    if (band.lo > band.hi || states.some((old) => this.covers(old, state))) return;
    states.splice(0, states.length, ...states.filter((old) => !this.covers(state, old)), state);
  }

  /** Ranges of the change in level, or of the level that a count finds, with their costs. */
  options({ verb, quantity, settled }: Entry): number[][] {
    if (verb === "ship") return [[0, 0, 0]];
    if (verb === "arrive") return [[this.bin.batch, this.bin.batch, 0]];
    const written = verb === "take" ? [-quantity, -quantity, 0] : [quantity, quantity, 0];
    if (settled) return [written];
    if (verb === "count") return [written, [0, this.bin.cap, this.weight]];
    return [written, verb === "take" ? [-MOST, -1, 1] : [1, MOST, 1]];
  }

  /** An extreme drift has the level before, or the quantity, at an end of its range. */
  moves(entry: Entry, ramp: Ramp, sign: number): Ramp[] {
    const [[written], other] = this.options(entry);
    const result = [entry.verb === "count" ? cut(ramp, written, written) : moved(ramp, written)];
    if (!other) return result;
    const [lo, hi, price] = other;
    const paid = { ...ramp, cost: ramp.cost + price };
    if (entry.verb === "count") return [...result, ...bent(paid, written, sign)];
    for (const [level, change] of [[ramp.lo, lo], [ramp.hi, hi]]) {
      const flat = { ...paid, lo: level + lo, hi: level + hi, value: valueAt(ramp, level), slope: 0 };
      result.push(moved(paid, change, sign * Math.abs(change - written)), ...bent(flat, level + written, sign));
    }
    return result;
  }

  /** What is left of a ramp by shipping, or by the limits of the bin. */
  images(verb: string, ramp: Ramp): Ramp[] {
    const [cap, size] = [this.bin.cap, this.size];
    if (verb === "ship") {
      const [first, last] = [ramp.lo - (ramp.lo % size), ramp.hi - (ramp.hi % size)];
      return [first, first + size, last - size, last].map((sent) => moved(cut(ramp, sent, sent + size - 1), -sent));
    }
    const stopped = (wall: number, part: Ramp) =>
      part.lo > part.hi ? [] : [{ ...part, lo: wall, hi: wall, value: lowest(part), slope: 0 }];
    return [cut(ramp, 0, cap), ...stopped(0, cut(ramp, ramp.lo, -1)), ...stopped(cap, cut(ramp, cap + 1, ramp.hi))];
  }

  /** The ramps of least drift times the sign, after each number of entries. */
  forward(sign: number): Ramp[][] {
    const pasts = [[{ lo: 0, hi: 0, value: 0, slope: 0, ordered: false, cost: 0 }]];
    this.bin.entries.forEach((entry, i) => {
      const low = reorders(entry.verb) ? this.bin.low : 0;
      const after = pasts[i]
        .flatMap((ramp) => (entry.verb !== "arrive" ? [ramp] : ramp.ordered ? [{ ...ramp, ordered: false }] : []))
        .flatMap((ramp) => this.moves(entry, ramp, sign))
        .flatMap((ramp) => this.images(entry.verb, ramp))
        .flatMap((ramp) => [cut(ramp, low, MOST), { ...cut(ramp, 0, low - 1), ordered: true }]);
      pasts.push([false, true].flatMap((ordered) => envelope(after.filter((ramp) => ramp.ordered === ordered))));
    });
    return pasts;
  }

  /** The numbers that end up in a band, through shipping or through the limits of the bin. */
  *sources(verb: string, band: Band): Generator<Band> {
    const cap = this.bin.cap;
    if (verb === "ship") {
      let rest = this.clip(band, 0, this.size - 1);
      while (rest.lo <= rest.hi) {
        const end = Math.min(rest.hi, rest.lo + rest.width - 1 - this.offset(rest, rest.lo));
        yield this.clip({ lo: 0, hi: cap, phase: rest.lo, width: end - rest.lo + 1 }, 0, cap);
        rest = this.clip(rest, end + 1, rest.hi);
      }
    } else if (band.lo <= band.hi) {
      yield band;
      if (verb === "take" && band.lo === 0) yield this.span(-MOST, 0);
      if ((verb === "put" || verb === "arrive") && band.hi === cap) yield this.span(cap, cap + MOST);
    }
  }

  /** Undoes all of an entry but its option. `ordered` is as it was before the entry. */
  targets(verb: string, states: State[]): State[] {
    const result: State[] = [];
    const low = reorders(verb) ? this.bin.low : 0;
    for (const { band, ordered, cost } of states) {
      const undo = (part: Band, before: boolean) => {
        for (const source of this.sources(verb, part)) this.add(result, source, before, cost);
      };
      if (!ordered) {
        undo(this.clip(band, low, MOST), verb === "arrive");
      } else if (verb !== "arrive") {
        undo(band, true);
        undo(this.clip(band, 0, low - 1), false);
      }
    }
    return result;
  }

  /** Counts within at most one case, ignoring the ends of the bands. */
  measure(bands: Band[], start: number, length: number): number {
    const stop = start + length;
    let total = 0;
    for (let at = start; at < stop; ) {
      const run = Math.max(...bands.map((band) => band.width - this.offset(band, at)));
      if (run > 0) total += Math.min(run, stop - at);
      at += run > 0 ? run : Math.min(...bands.map((band) => this.size - this.offset(band, at)));
    }
    return total;
  }

  /** The least, the greatest and the number of the members of any band. */
  spread(states: State[]): number[] {
    const bands = states.map((state) => state.band);
    const cuts = bands.flatMap((band) => [band.lo, band.hi + 1]).sort((a, b) => a - b);
    let total = 0;
    for (let i = 0; i + 1 < cuts.length; i++) {
      const [start, length] = [cuts[i], cuts[i + 1] - cuts[i]];
      const active = bands.filter((band) => band.lo <= start && start <= band.hi);
      if (active.length === 0) continue;
      total += Math.floor(length / this.size) * this.measure(active, start, this.size);
      total += this.measure(active, start, length % this.size);
    }
    return [cuts[0], cuts[cuts.length - 1] - 1, total];
  }

  /** The states before an entry with the cost still to come, and the entry's best options. */
  backward(entry: Entry, past: Ramp[], future: State[], best: number): State[][] {
    const before: State[] = [];
    const values: State[] = [];
    const solve = (band: Band, lo: number, hi: number) =>
      entry.verb === "count" ? this.clip(band, lo, hi) : this.minus(band, lo, hi);
    for (const { band, ordered, cost } of this.targets(entry.verb, future)) {
      for (const [lo, hi, price] of this.options(entry)) {
        if (cost + price > best) continue;
        this.add(before, this.clip(solve(band, lo, hi), 0, this.bin.cap), ordered, cost + price);
        for (const state of past) {
          if (state.ordered === ordered && state.cost + cost + price === best) {
            this.add(values, this.clip(solve(band, state.lo, state.hi), lo, hi));
          }
        }
      }
    }
    return [before, values];
  }

  run(): string[] {
    const bin = this.bin;
    const pasts = this.forward(1);
    const ends = pasts[bin.entries.length];
    if (ends.length === 0) return ["impossible"];
    const best = Math.min(...ends.map((state) => state.cost));
    const cheapest = (ramps: Ramp[]) => ramps.filter((ramp) => ramp.cost === best);
    const drift = (ramps: Ramp[]) => Math.abs(Math.min(...cheapest(ramps).map(lowest)));
    const drifts = `drift ${drift(ends)} ${drift(this.forward(-1)[bin.entries.length])}`;
    const levels = cheapest(ends).map((ramp) => ({ ...ramp, band: this.span(ramp.lo, ramp.hi) }));
    const reports = [`level ${this.spread(levels).join(" ")}`];
    let future = [false, true].map((ordered) => ({ band: this.span(0, bin.cap), ordered, cost: 0 }));
    for (let i = bin.entries.length - 1; i >= 0; i--) {
      const entry = bin.entries[i];
      const [before, values] = this.backward(entry, pasts[i], future, best);
      future = before;
      if (entry.verb === "ship" || entry.verb === "arrive") continue;
      const [lo, hi, number] = this.spread(values);
      const [least, greatest] = entry.verb === "take" ? [-hi, -lo] : [lo, hi];
      if (number > 1 || least !== entry.quantity) {
        reports.unshift(`line ${entry.line} ${least} ${greatest} ${number}`);
        if (number === 1) [entry.quantity, entry.settled] = [least, true];
      }
    }
    bin.book = emptyBook();
    for (const entry of bin.entries) bin.perform(entry);
    return [`cost ${best}`, drifts, ...reports];
  }
}

function command(bins: Map<string, Bin>, line: number, text: string): string[] {
  const [verb, name, ...words] = text.split(" ");
  const numbers = words.map(Number);
  const bin = bins.get(name);
  if (verb === "bin") {
    if (bin) return ["duplicate"];
    bins.set(name, new Bin(name, numbers));
    return [];
  }
  if (!bin) return ["unknown"];
  if (verb === "show") return [bin.summary()];
  if (verb === "audit") return new Audit(bin, numbers[0]).run();
  if (verb === "count" && numbers[0] > bin.cap) return ["rejected"];
  const entry = { line, verb, quantity: numbers[0] ?? 0, settled: false };
  bin.entries.push(entry);
  return bin.perform(entry);
}

const bins = new Map<string, Bin>();
for (const [index, text] of readFileSync(0, "utf8").trimEnd().split("\n").entries()) {
  for (const report of command(bins, index + 1, text)) console.log(`${index + 1} ${report}`);
}
for (const bin of bins.values()) console.log(`end ${bin.summary()}`);
