import { readFileSync } from "node:fs";

// Adding this to the gross moves a primary charge by a multiple of 200, and so any share by a
// multiple of 20: an even number of every unit. No rounding changes direction.
const PERIOD = 2000n;

// An amount now, and its change for each PERIOD added to the gross.
type Line = { value: bigint; slope: bigint };
type Fee = {
  base: string;
  rate: bigint;
  rounding: string;
  unit: bigint;
  free: bigint;
  low: bigint;
  high: bigint;
  unpaid: string;
};

const flat = (value: bigint): Line => ({ value, slope: 0n });
const minus = (a: Line, b: Line): Line => ({ value: a.value - b.value, slope: a.slope - b.slope });
const min = (a: bigint, b: bigint) => (a < b ? a : b);
const max = (a: bigint, b: bigint) => (a > b ? a : b);

// Payments PERIOD apart, shortened until every comparison made holds for all of them.
class Run {
  length: bigint;

  constructor(length: bigint) {
    this.length = length;
  }

  less(a: Line, b: Line): boolean {
    const { value: gap, slope } = minus(b, a);
    if (gap > 0n && slope < 0n) this.length = min(this.length, (gap - 1n) / -slope + 1n);
    if (gap <= 0n && slope > 0n) this.length = min(this.length, -gap / slope + 1n);
    return gap > 0n;
  }
}

function amountDue(run: Run, fee: Fee, base: Line): Line {
  if (!run.less(flat(fee.free), base)) return flat(0n);
  const tenths = (base.value - fee.free) * fee.rate;
  let units = tenths / (10n * fee.unit);
  const extra = tenths % (10n * fee.unit);
  if (fee.rounding === "up" && extra > 0n) units++;
  if (fee.rounding === "near" && extra + (units % 2n) > 5n * fee.unit) units++;
  const share = { value: units * fee.unit, slope: (base.slope * fee.rate) / 10n };
  if (run.less(share, flat(fee.low))) return flat(fee.low);
  return run.less(flat(fee.high), share) ? flat(fee.high) : share;
}

// The net is -1 for a refused payment.
function netOf(run: Run, fees: Fee[], gross: Line): Line {
  let left = gross;
  const bases = new Map([["gross", gross]]);
  for (const [index, fee] of fees.entries()) {
    let charge = amountDue(run, fee, bases.get(fee.base)!);
    if (run.less(left, charge)) {
      if (fee.unpaid === "fail") return flat(-1n);
      charge = fee.unpaid === "cut" ? left : flat(0n);
    }
    left = minus(left, charge);
    if (fee.base === "gross") {
      bases.set(`${index + 1}`, charge).set("rest", left).set("fees", minus(gross, left));
    }
  }
  return left;
}

// The nets of all payments up to a limit, as linear pieces for each remainder.
class Nets {
  pieces: { first: bigint; last: bigint; net: Line }[][] = [];
  corners: { gross: bigint; net: bigint }[] = [];

  constructor(fees: Fee[], limit: bigint) {
    for (let start = 0n; start < PERIOD; start++) {
      const pieces = [];
      for (let first = start; first <= limit; ) {
        const run = new Run((limit - first) / PERIOD + 1n);
        const net = netOf(run, fees, { value: first, slope: PERIOD });
        const last = first + (run.length - 1n) * PERIOD;
        pieces.push({ first, last, net });
        this.corners.push({ gross: first, net: net.value });
        this.corners.push({ gross: last, net: net.value + (run.length - 1n) * net.slope });
        first = last + PERIOD;
      }
      this.pieces.push(pieces);
    }
  }

  // The nets of consecutive payments. The run is cut to where all of them stay linear.
  stretch(run: Run, from: bigint, count: bigint): Line[] {
    return Array.from({ length: Number(count) }, (_, i) => {
      const gross = from + BigInt(i);
      if (run.less({ value: gross, slope: PERIOD }, flat(0n))) return flat(-1n);
      const { first, last, net } = this.pieces[Number(gross % PERIOD)].find((p) => gross <= p.last)!;
      run.length = min(run.length, (last - gross) / PERIOD + 1n);
      return { value: net.value + ((gross - first) / PERIOD) * net.slope, slope: net.slope };
    });
  }

  // The greatest net at an end of a piece, from one gross up to another.
  peak(first: bigint, stop: bigint): bigint {
    return this.corners.reduce((best, c) => (first <= c.gross && c.gross < stop ? max(best, c.net) : best), -1n);
  }
}

// Those places i whose net is above all the `span` rivals from i on.
function survivors(run: Run, row: Line[], places: number[], rivals: Line[], span: number): number[] {
  const queue: number[] = [];
  let seen = 0;
  return places.filter((i) => {
    for (seen = Math.max(seen, i); seen < i + span; seen++) {
      while (queue.length && !run.less(rivals[seen], rivals[queue.at(-1)!])) queue.pop();
      queue.push(seen);
    }
    while (queue.length && queue[0] < i) queue.shift();
    return !queue.length || run.less(rivals[queue[0]], row[i]);
  });
}

// Takes rows of PERIOD payments, each with the run of later rows that go the same way.
// Within reach, the best net of a remainder is its nearest, its farthest, or at an end of a piece.
function answer(fees: Fee[], [low, high, netLow, netHigh, reach]: bigint[]): string {
  const nets = new Nets(fees, high + PERIOD);
  const span = min(reach, PERIOD);
  let [count, least, greatest, total] = [0n, high, low, 0n];
  while (low <= high) {
    const run = new Run(max(1n, (high + 1n - low) / PERIOD));
    const near = nets.stretch(run, low - span, span + PERIOD);
    const row = near.slice(Number(span));
    let places = [...row.keys()].slice(0, Number(min(PERIOD, high + 1n - low)));
    places = places.filter((i) => !run.less(row[i], flat(netLow)) && !run.less(flat(netHigh), row[i]));
    places = survivors(run, row, places, near, Number(span));
    if (places.length && reach > PERIOD) {
      const far = nets.stretch(run, low - reach, span + PERIOD);
      const peak = flat(nets.peak(low + run.length * PERIOD - reach, low));
      places = places.filter((i) => run.less(peak, row[i]));
      places = survivors(run, row, places, far, Number(span));
    }
    const n = run.length;
    for (const i of places) {
      const gross = low + BigInt(i);
      const charged = minus({ value: gross, slope: PERIOD }, row[i]);
      count += n;
      least = min(least, gross);
      greatest = gross + (n - 1n) * PERIOD;
      total += (n * (2n * charged.value + (n - 1n) * charged.slope)) / 2n;
    }
    low += n * PERIOD;
  }
  return count ? `${count} ${least} ${greatest} ${total}` : "none";
}

const fees: Fee[] = [];
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [kind, ...fields] = line.split(" ");
  if (kind === "fee") {
    const [rate, unit, free, low, high] = [1, 3, 4, 5, 6].map((i) => BigInt(fields[i]));
    const [base, rounding, unpaid] = [fields[0], fields[2], fields[7]];
    fees.push({ base, rate, rounding, unit, free, low, high, unpaid });
  } else {
    console.log(answer(fees, fields.map(BigInt)));
  }
}
