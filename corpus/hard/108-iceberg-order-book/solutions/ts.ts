import { readFileSync } from "node:fs";

interface Order {
  number: number;
  side: string;
  trader: number;
  price: bigint;
  left: bigint; // 0 once the order is gone
  peak: bigint;
  lot: bigint;
  wake: bigint;
  step: bigint;
  slice: bigint; // 0 unless the order is in the book
  stamp: number; // when it last joined its queue
  filled: bigint;
  trades: bigint;
}

const HIGHEST = 1_000_000n;

const [first, second, ...lines] = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" "));
const fee = BigInt(first[1]);
const out: string[] = [];
let credit = [0n, ...second.map(BigInt)];
let orders: Order[] = [];
let volume = 0n;
let clock = 0;

const min = (...values: bigint[]): bigint => values.reduce((a, b) => (b < a ? b : a));
const gcd = (a: bigint, b: bigint): bigint => (b ? gcd(b, a % b) : a);
const sleepers = (): Order[] => orders.filter((order) => order.left && !order.slice);
const gap = (a: bigint, b: bigint): bigint => (a < b ? b - a : a - b);

function priceAfter({ side, price, step }: Order, retreats: bigint): bigint {
  return side === "buy" ? price - min(step * retreats, price - 1n) : min(price + step * retreats, HIGHEST);
}

// For slices in a row, whose prices are all equal or a full step apart.
function costOf(maker: Order, each: bigint, times: bigint): bigint {
  return (each * times * (maker.price + priceAfter(maker, times - 1n))) / 2n;
}

function byPriority(a: Order, b: Order): number {
  return Number(a.side === "buy" ? b.price - a.price : a.price - b.price) || a.stamp - b.stamp;
}

function join(order: Order): void {
  order.slice = min(order.peak, order.left);
  order.stamp = ++clock;
}

function wakeSleepers(): void {
  for (const order of sleepers()) if (order.wake <= volume) join(order);
}

function quantity(taker: Order, maker: Order): bigint {
  if (!taker.slice || maker.side === taker.side || maker.trader === taker.trader) return 0n;
  if (taker.side === "buy" ? taker.price < maker.price : taker.price > maker.price) return 0n;
  const funds = min(credit[maker.trader], credit[taker.trader] - fee);
  if (funds < 0n) return 0n;
  const most = min(maker.slice, taker.left, funds / maker.price);
  return most - (most % ((maker.lot * taker.lot) / gcd(maker.lot, taker.lot)));
}

// The orders that the taker can trade with, in priority order.
function makersFor(taker: Order): Order[] {
  return orders.filter((m) => m.number < taker.number && quantity(taker, m)).sort(byPriority);
}

function trade(taker: Order, maker: Order, each: bigint, times: bigint): void {
  const total = each * times;
  credit[maker.trader] -= costOf(maker, each, times);
  credit[taker.trader] -= costOf(maker, each, times) + fee * times;
  volume += total;
  for (const order of [taker, maker]) {
    order.left -= total;
    order.filled += total;
    order.trades += times;
  }
  taker.slice = min(taker.slice, taker.left);
  maker.slice -= each;
  if (maker.slice) return;
  maker.price = priceAfter(maker, times);
  join(maker);
}

// How many times each maker in turn can trade a whole peak while nothing else happens.
function wholeRounds(taker: Order, level: Order[]): bigint {
  if (level.some((m) => quantity(taker, m) !== m.peak || priceAfter(m, 1n) !== m.price)) return 0n;
  const costs = credit.map(() => 0n);
  let size = 0n;
  for (const maker of level) {
    size += maker.peak;
    costs[maker.trader] += maker.peak * maker.price;
    costs[taker.trader] += maker.peak * maker.price + fee;
  }
  return min(
    taker.left / size,
    ...level.map((maker) => maker.left / maker.peak),
    ...costs.flatMap((cost, trader) => (cost ? [credit[trader] / cost] : [])),
    ...sleepers().map((order) => (order.wake - volume - 1n) / size),
  );
}

// The slices that each maker trades within a distance of the best price. The plan is empty unless
// those are all whole peaks and nothing else happens.
function plan(taker: Order, makers: Order[], distance: bigint): [Order, bigint][] {
  const entries: [Order, bigint][] = [];
  const funds = [...credit];
  let size = 0n;
  for (const maker of makers) {
    const room = distance - gap(maker.price, makers[0].price);
    if (room < 0n) break;
    if (!maker.step || quantity(taker, maker) !== maker.peak) return [];
    const times = room / maker.step + 1n;
    if (times * maker.peak > maker.left || gap(priceAfter(maker, times), maker.price) < times * maker.step) return [];
    size += times * maker.peak;
    funds[maker.trader] -= costOf(maker, maker.peak, times);
    funds[taker.trader] -= costOf(maker, maker.peak, times) + fee * times;
    entries.push([maker, times]);
  }
  const wakes = sleepers().some((order) => order.wake <= volume + size);
  return wakes || size > taker.left || min(...funds) < 0n ? [] : entries;
}

// At one price, those that were there all along come first, then those that came by the longest
// step. Of two with the same step, the later arrival stays behind for good.
function byLastTrade([a, m]: [Order, bigint], [b, n]: [Order, bigint]): number {
  const worse = (priceAfter(a, m - 1n) - priceAfter(b, n - 1n)) * (a.side === "buy" ? -1n : 1n);
  return Number(worse || (m > 1n && n > 1n && b.step - a.step) || m - n) || a.stamp - b.stamp;
}

// Follows the retreating makers as far as a plan goes, and tells whether one did.
function slide(taker: Order, makers: Order[]): boolean {
  if (!plan(taker, makers, 0n).length) return false;
  let far = 0n;
  for (let stride = 1n << 19n; stride; stride /= 2n) {
    if (far + stride <= gap(taker.price, makers[0].price) && plan(taker, makers, far + stride).length) far += stride;
  }
  for (const [maker, times] of plan(taker, makers, far).sort(byLastTrade)) trade(taker, maker, maker.peak, times);
  return true;
}

function turn(taker: Order): void {
  for (let makers = makersFor(taker); makers.length; makers = makersFor(taker)) {
    const level = makers.filter((maker) => maker.price === makers[0].price);
    const rounds = wholeRounds(taker, level);
    if (rounds) for (const maker of level) trade(taker, maker, maker.peak, rounds);
    else if (!slide(taker, makers)) trade(taker, level[0], quantity(taker, level[0]), 1n);
    wakeSleepers();
  }
}

function settle(): void {
  wakeSleepers();
  for (let taker; (taker = orders.find((order) => makersFor(order).length)); ) turn(taker);
}

function place(side: string, [trader, price, left, peak, lot, wake, step, least]: bigint[]): string {
  const number = orders.length + 1;
  const fields = { number, side, trader: Number(trader), price, left, peak, lot, wake, step };
  const order = { ...fields, slice: 0n, stamp: 0, filled: 0n, trades: 0n };
  orders.push(order);
  const backup = { credit: [...credit], orders: orders.map((o) => ({ ...o })), volume };
  settle();
  if (order.filled >= least) return `order ${number}`;
  ({ credit, orders, volume } = backup);
  orders[number - 1].left = 0n;
  return `killed ${number}`;
}

function edit(name: string, [number, price]: bigint[]): string {
  const order = orders[Number(number) - 1];
  if (!order?.left) return "unknown";
  if (name === "cancel") {
    const { left } = order;
    order.left = order.slice = 0n;
    return `cancelled ${left}`;
  }
  order.price = price;
  if (order.slice) join(order);
  return "ok";
}

function printBook(): void {
  for (const side of ["buy", "sell"]) {
    for (const order of orders.filter((o) => o.slice && o.side === side).sort(byPriority)) {
      out.push(`${side} ${order.number} ${order.price} ${order.slice} ${order.left}`);
    }
  }
  out.push(`volume ${volume}`);
}

for (const [name, ...words] of lines) {
  const args = words.map(BigInt);
  if (name === "buy" || name === "sell") out.push(place(name, args));
  else if (name === "book") printBook();
  else if (name === "fund") {
    credit[Number(args[0])] += args[1];
    out.push("ok");
  } else out.push(edit(name, args));
  settle();
  for (const order of orders) {
    if (order.trades) out.push(`fill ${order.number} ${order.filled} ${order.trades}`);
    order.filled = order.trades = 0n;
  }
}
printBook();
for (let trader = 1; trader < credit.length; trader++) out.push(`trader ${trader} ${credit[trader]}`);
console.log(out.join("\n"));
