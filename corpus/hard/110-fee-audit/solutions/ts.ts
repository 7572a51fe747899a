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
const after = (a: Line, rows: bigint): Line => ({ value: a.value + rows * a.slope, slope: a.slope });
const min = (a: bigint, b: bigint) => (a < b ? a : b);
const max = (a: bigint, b: bigint) => (a > b ? a : b);

// Payments PERIOD apart, shortened until every comparison made holds for all of them.
class Run {
  length: bigint;

  constructor(length: bigint) {
    this.length = length;
  }

  less(a: Line, b: Line): boolean {
    if (a.slope === b.slope || this.length === 1n) return a.value < b.value;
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
  let [left, rest] = [gross, gross];
  const primary: Line[] = [];
  for (const fee of fees) {
    let base = gross;
    if (fee.base === "rest") base = rest;
    else if (fee.base === "fees") base = minus(gross, rest);
    else if (fee.base !== "gross") base = primary[Number(fee.base) - 1];
    let charge = amountDue(run, fee, base);
    if (run.less(left, charge)) {
      if (fee.unpaid === "fail") return flat(-1n);
      charge = fee.unpaid === "cut" ? left : flat(0n);
    }
    left = minus(left, charge);
    if (fee.base === "gross") {
      primary.push(charge);
      rest = left;
    }
  }
  return left;
}

// A zone is a range of rows in which the net at each place is linear.
// A gross is row * PERIOD + place. The nets are those of the first row, and the peaks are the
// greatest nets of the first and the last.
type Zone = { first: bigint; nets: Line[]; peaks: { row: bigint; net: bigint }[] };

const PLACES = Array.from({ length: Number(PERIOD) }, (_, i) => BigInt(i));

function findZones(fees: Fee[], rows: bigint): Zone[] {
  const zones: Zone[] = [];
  for (let first = 0n; first < rows; ) {
    const run = new Run(rows - first);
    const nets = PLACES.map((i) => netOf(run, fees, { value: first * PERIOD + i, slope: PERIOD }));
    const peak = (n: bigint) => nets.reduce((best, net) => max(best, after(net, n).value), -1n);
    const peaks = [0n, run.length - 1n].map((n) => ({ row: first + n, net: peak(n) }));
    zones.push({ first, nets, peaks });
    first += run.length;
  }
  return zones;
}

function netsOfRow(zones: Zone[], row: bigint): Line[] {
  const zone = zones.filter(({ first }) => first <= row).at(-1);
  if (!zone) return PLACES.map(() => flat(-1n));
  const rows = row - zone.first;
  return rows ? zone.nets.map((net) => after(net, rows)) : zone.nets;
}

// The payments at one place that may still match, in rows counted from this one.
type Candidate = { place: number; first: bigint; stop: bigint; net: Line };

// Narrows the rows to those in which the gap is positive.
function keep(c: Candidate, { value: gap, slope }: Line): void {
  if (gap <= 0n && slope > 0n) c.first = max(c.first, -gap / slope + 1n);
  else if (gap <= 0n) c.stop = 0n;
  else if (slope < 0n) c.stop = min(c.stop, (gap - 1n) / -slope + 1n);
}

// Holds each candidate against the best rival of each slope within its reach.
// The rivals begin `offset` payments before the candidates' row.
function sift(candidates: Candidate[], rivals: Line[], offset: bigint, reach: bigint): Candidate[] {
  const [from, to] = [Number(offset - reach), Number(offset)];
  for (const slope of new Set(rivals.map((rival) => rival.slope))) {
    const queue: number[] = [];
    let [front, seen] = [0, 0];
    candidates = candidates.filter((c) => {
      for (; seen < Math.min(to + c.place, rivals.length); seen++) {
        if (rivals[seen].slope !== slope) continue;
        while (queue.length > front && rivals[queue.at(-1)!].value <= rivals[seen].value) queue.pop();
        queue.push(seen);
      }
      while (front < queue.length && queue[front] < from + c.place) front++;
      if (front < queue.length) keep(c, minus(c.net, rivals[queue[front]]));
      return c.first < c.stop;
    });
  }
  return candidates;
}

// Cuts the rows wherever either end of the reach meets a new zone.
// Within reach, the best net of a place is its nearest, its farthest, or at an end of a zone.
function answer(fees: Fee[], [low, high, netLow, netHigh, reach]: bigint[]): string {
  const [rows, far] = [high / PERIOD + 1n, reach / PERIOD];
  const zones = findZones(fees, rows);
  const shifts = [0n, 1n, max(far - 1n, 0n), far, far + 1n];
  const cuts = zones.flatMap(({ first }) => shifts.map((shift) => first + shift));
  const peaks = zones.flatMap((zone) => zone.peaks);
  let [count, least, greatest, total] = [0n, high, low, 0n];
  for (let row = low / PERIOD; row < rows; ) {
    const stop = cuts.filter((cut) => cut > row).reduce(min, rows);
    const inner = peaks.filter((peak) => stop - far <= peak.row && peak.row < row);
    const floor = flat(inner.reduce((best, peak) => max(best, peak.net), netLow - 1n));
    const grossAt = (place: number) => ({ value: row * PERIOD + PLACES[place], slope: PERIOD });
    const nets = netsOfRow(zones, row);
    let candidates = nets.map((net, place) => ({ place, first: 0n, stop: stop - row, net }));
    candidates = candidates.filter((c) => {
      if (row === low / PERIOD) keep(c, minus(grossAt(c.place), flat(low - 1n)));
      if (stop === rows) keep(c, minus(flat(high + 1n), grossAt(c.place)));
      keep(c, minus(c.net, floor));
      keep(c, minus(flat(netHigh + 1n), c.net));
      return c.first < c.stop;
    });
    if (candidates.length) {
      candidates = sift(candidates, netsOfRow(zones, row - 1n).concat(nets), PERIOD, reach);
    }
    if (candidates.length && far > 0n) {
      const [a, b, c] = [-1n, 0n, 1n].map((d) => netsOfRow(zones, row - far + d));
      candidates = sift(candidates, a.concat(b, c), (far + 1n) * PERIOD, reach);
    }
    for (const c of candidates) {
      const gross = grossAt(c.place);
      const charged = minus(gross, c.net);
      const n = c.stop - c.first;
      count += n;
      least = min(least, after(gross, c.first).value);
      greatest = max(greatest, after(gross, c.stop - 1n).value);
      total += (n * (2n * charged.value + (c.first + c.stop - 1n) * charged.slope)) / 2n;
    }
    row = stop;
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
