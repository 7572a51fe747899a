import { readFileSync } from "node:fs";

const MOST = 1e14;

type Entry = { line: number; verb: string; quantity: number; settled: boolean };
/** The numbers from lo to hi that are less than `width` past `phase`, modulo the case size. */
type Band = { lo: number; hi: number; phase: number; width: number };
type State = { band: Band; ordered: boolean; cost: number };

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

  images(verb: string, band: Band, lo: number, hi: number): Band[] {
    if (verb === "count") return [this.clip(band, lo, hi)];
    if (verb === "ship") {
      const first = band.lo % this.size;
      const last = first + band.hi - band.lo;
      const top = this.size - 1;
      return [this.span(first, Math.min(last, top)), this.span(0, Math.min(last - this.size, top))];
    }
    const clamp = (level: number) => Math.max(0, Math.min(this.bin.cap, level));
    return [this.span(clamp(band.lo + lo), clamp(band.hi + hi))];
  }

  /** Going forward, no band has gaps. */
  forward(entry: Entry, states: State[]): State[] {
    const after: State[] = [];
    const low = reorders(entry.verb) ? this.bin.low : 0;
    for (const { band, ordered, cost } of states) {
      if (entry.verb === "arrive" && !ordered) continue;
      const stays = ordered && entry.verb !== "arrive";
      for (const [lo, hi, price] of this.options(entry)) {
        for (const image of this.images(entry.verb, band, lo, hi)) {
          this.add(after, this.clip(image, 0, low - 1), true, cost + price);
          this.add(after, this.clip(image, low, MOST), stays, cost + price);
        }
      }
    }
    return after;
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
  backward(entry: Entry, past: State[], future: State[], best: number): State[][] {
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
            this.add(values, this.clip(solve(band, state.band.lo, state.band.hi), lo, hi));
          }
        }
      }
    }
    return [before, values];
  }

  run(): string[] {
    const bin = this.bin;
    const pasts = [[{ band: this.span(0, 0), ordered: false, cost: 0 }]];
    bin.entries.forEach((entry, i) => pasts.push(this.forward(entry, pasts[i])));
    const ends = pasts[bin.entries.length];
    if (ends.length === 0) return ["impossible"];
    const best = Math.min(...ends.map((state) => state.cost));
    const reports = [`level ${this.spread(ends.filter((state) => state.cost === best)).join(" ")}`];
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
    return [`cost ${best}`, ...reports];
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
