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
  slice: bigint; // 0 unless the order is in the book
  stamp: number; // when it last joined its queue
  filled: bigint;
  trades: bigint;
}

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

// The orders that the taker can trade with and that have the best price, in queue order.
function bestLevel(taker: Order): Order[] {
  const makers = orders.filter((m) => m.number < taker.number && quantity(taker, m)).sort(byPriority);
  return makers.filter((maker) => maker.price === makers[0].price);
}

function trade(taker: Order, maker: Order, each: bigint, times: bigint): void {
  const total = each * times;
  credit[maker.trader] -= total * maker.price;
  credit[taker.trader] -= total * maker.price + fee * times;
  volume += total;
  for (const order of [taker, maker]) {
    order.left -= total;
    order.filled += total;
    order.trades += times;
  }
  taker.slice = min(taker.slice, taker.left);
  maker.slice -= each;
  if (!maker.slice) join(maker);
}

// How many times each maker in turn can trade a whole peak while nothing else happens.
function wholeRounds(taker: Order, level: Order[]): bigint {
  if (level.some((maker) => quantity(taker, maker) !== maker.peak)) return 0n;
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

function turn(taker: Order): void {
  for (let level = bestLevel(taker); level.length; level = bestLevel(taker)) {
    const rounds = wholeRounds(taker, level);
    if (rounds) for (const maker of level) trade(taker, maker, maker.peak, rounds);
    else trade(taker, level[0], quantity(taker, level[0]), 1n);
    wakeSleepers();
  }
}

function settle(): void {
  wakeSleepers();
  for (let taker; (taker = orders.find((order) => bestLevel(order).length)); ) turn(taker);
}

function place(side: string, [trader, price, left, peak, lot, wake, least]: bigint[]): string {
  const number = orders.length + 1;
  const fields = { number, side, trader: Number(trader), price, left, peak, lot, wake };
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
