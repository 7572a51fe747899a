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

function netOf(run: Run, fees: Fee[], gross: Line): Line | null {
  let left = gross;
  const bases = new Map([["gross", gross]]);
  for (const [index, fee] of fees.entries()) {
    let charge = amountDue(run, fee, bases.get(fee.base)!);
    if (run.less(left, charge)) {
      if (fee.unpaid === "fail") return null;
      charge = fee.unpaid === "cut" ? left : flat(0n);
    }
    left = minus(left, charge);
    if (fee.base === "gross") {
      bases.set(`${index + 1}`, charge).set("rest", left).set("fees", minus(gross, left));
    }
  }
  return left;
}

function answer(fees: Fee[], [low, high, netLow, netHigh]: bigint[]): string {
  let [count, least, greatest, total] = [0n, high, low, 0n];
  for (let start = low; start < low + PERIOD; start++) {
    for (let value = start; value <= high; ) {
      const run = new Run((high - value) / PERIOD + 1n);
      const gross = { value, slope: PERIOD };
      const net = netOf(run, fees, gross);
      if (net && !run.less(net, flat(netLow)) && !run.less(flat(netHigh), net)) {
        const [n, charged] = [run.length, minus(gross, net)];
        count += n;
        least = min(least, value);
        greatest = max(greatest, value + (n - 1n) * PERIOD);
        total += (n * (2n * charged.value + (n - 1n) * charged.slope)) / 2n;
      }
      value += run.length * PERIOD;
    }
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
