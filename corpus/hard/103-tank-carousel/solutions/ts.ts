import { readFileSync } from "node:fs";

// A reference to a sequence is twice its node's index, plus one if it is read backwards.
// Lengths are inexact above 2^53, where they are only compared with far smaller numbers.
const EMPTY = 0;
const HUGE = 2e18;

type Node = { kind: string; length: number; count: number; left: number; right: number };
const nodes: Node[] = [];

function add(kind: string, length: number, count = 0, left = EMPTY, right = EMPTY): number {
  nodes.push({ kind, length: Math.min(length, HUGE), count, left, right });
  return 2 * nodes.length - 2;
}

const length = (ref: number) => nodes[ref >> 1].length;

/** The node as it looks in the reference's direction. */
function view(ref: number): Node {
  const node = nodes[ref >> 1];
  if (ref % 2 === 0) return node;
  if (node.kind === "join") return { ...node, left: node.right ^ 1, right: node.left ^ 1 };
  if (node.kind === "fill" || node.kind === "turn") return { ...node, count: -node.count };
  return { ...node, left: node.left ^ 1 };
}

function join(left: number, right: number): number {
  if (length(left) === 0) return right;
  if (length(right) === 0) return left;
  return add("join", length(left) + length(right), 0, left, right);
}

function repeat(body: number, count: number): number {
  const size = length(body) * count;
  return size ? add("repeat", size, count, body) : EMPTY;
}

function batch(body: number): number {
  return length(body) ? add("batch", length(body), 0, body) : EMPTY;
}

/** The first k steps of a sequence, or else the others. */
function cut(ref: number, k: number, first: boolean): number {
  if (k === 0) return first ? EMPTY : ref;
  if (k >= length(ref)) return first ? ref : EMPTY;
  const { kind, count, left, right } = view(ref);
  if (kind === "batch") return batch(cut(left, k, first));
  if (kind === "repeat") {
    const whole = Math.floor(k / length(left));
    const piece = cut(left, k % length(left), first);
    return first ? join(repeat(left, whole), piece) : join(piece, repeat(left, count - whole - 1));
  }
  if (k < length(left)) return join(cut(left, k, first), first ? EMPTY : right);
  return join(first ? left : EMPTY, cut(right, k - length(left), first));
}

const clamp = (x: number, low: number, high: number) => Math.max(low, Math.min(x, high));
const excess = (x: number) => BigInt(Math.max(0, x));

/**
 * What a sequence does to one tank. A level x ends as clamp(x, low, high) + shift, the clamped
 * amount adds to `spilled` or `lacked`, and the level limit needs least <= x <= most.
 */
type Flow = {
  to: number;
  low: number;
  high: number;
  shift: number;
  spilled: bigint;
  lacked: bigint;
  least: number;
  most: number;
};

function chain(f: Flow, g: Flow): Flow {
  const low = clamp(g.low - f.shift, f.low, f.high);
  const high = clamp(g.high - f.shift, f.low, f.high);
  const middle = low + f.shift;
  let { least, most } = f;
  if (g.least > f.high + f.shift || g.most < f.low + f.shift) {
    most = -1;
  } else {
    if (g.least > f.low + f.shift) least = Math.max(least, g.least - f.shift);
    if (g.most < f.high + f.shift) most = Math.min(most, g.most - f.shift);
  }
  const shift = clamp(middle, g.low, g.high) + g.shift - low;
  const spilled = f.spilled + g.spilled + excess(middle - g.high);
  const lacked = f.lacked + g.lacked + excess(g.low - middle);
  return { to: g.to, low, high, shift, spilled, lacked, least, most };
}

const compose = (first: Flow[], second: Flow[]) => first.map((f) => chain(f, second[f.to]));

class Command {
  state: { steps: number; spilled: bigint; lacked: bigint; levels: number[] };
  reason = "done";
  known = new Map<number, Flow[]>();
  maxSteps: number;
  maxSpill: bigint;
  idle: Flow[];
  guard: Flow[];

  constructor(capacity: number, levels: number[], [steps, spill, low, high]: string[]) {
    this.state = { steps: 0, spilled: 0n, lacked: 0n, levels };
    this.maxSteps = Number(steps);
    this.maxSpill = BigInt(spill);
    const rest = { low: 0, high: capacity, shift: 0, spilled: 0n, lacked: 0n };
    this.idle = levels.map((_, to) => ({ ...rest, to, least: 0, most: capacity }));
    this.guard = [...this.idle];
    this.guard[0] = { ...this.idle[0], least: Number(low), most: Number(high) };
  }

  stepEffect(kind: string, count: number): Flow[] {
    let flows = [...this.idle];
    const n = flows.length;
    const walls = { ...flows[0], least: -HUGE, most: HUGE };
    if (kind === "fill") flows[0] = chain({ ...flows[0], shift: count }, walls);
    else if (kind === "turn") flows = flows.map((_, i) => this.idle[(i + n - (count % n)) % n]);
    else [flows[0], flows[1]] = [flows[1], flows[0]];
    return compose(flows, this.guard);
  }

  effect(ref: number): Flow[] {
    let flows = this.known.get(ref);
    if (flows) return flows;
    const { kind, count, left, right } = view(ref);
    if (kind === "join") {
      flows = compose(this.effect(left), this.effect(right));
    } else if (kind === "batch") {
      flows = this.effect(left);
    } else if (kind === "repeat") {
      flows = this.idle;
      for (const bit of count.toString(2)) {
        flows = compose(flows, flows);
        if (bit === "1") flows = compose(flows, this.effect(left));
      }
    } else {
      flows = this.stepEffect(kind, count);
    }
    this.known.set(ref, flows);
    return flows;
  }

  hasRoom(size: number): boolean {
    this.reason = "steps";
    return this.state.steps + size <= this.maxSteps;
  }

  /** Apply an effect unless it breaks a limit. */
  perform(flows: Flow[], size: number): boolean {
    let { spilled, lacked } = this.state;
    const levels = [...this.state.levels];
    let safe = true;
    for (const [i, flow] of flows.entries()) {
      const x = this.state.levels[i];
      levels[flow.to] = clamp(x, flow.low, flow.high) + flow.shift;
      spilled += flow.spilled + excess(x - flow.high);
      lacked += flow.lacked + excess(flow.low - x);
      safe &&= flow.least <= x && x <= flow.most;
    }
    if (spilled > this.maxSpill || !safe) {
      this.reason = spilled > this.maxSpill ? "spill" : "level";
      return false;
    }
    this.state = { steps: this.state.steps + size, spilled, lacked, levels };
    return true;
  }

  /** Perform as much of a sequence as is allowed, and say whether that was all of it. */
  walk(ref: number): boolean {
    const { kind, length: size, left, right } = view(ref);
    if (size === 0 || (this.hasRoom(size) && this.perform(this.effect(ref), size))) return true;
    if (kind === "join") return this.walk(left) && this.walk(right);
    if (kind === "batch") {
      const before = this.state;
      this.walk(left);
      this.state = before;
    } else if (kind === "repeat") {
      // Some copy breaks a limit. Reach it in strides that double, and restart at one.
      while (this.walk(left)) {
        let flows = this.effect(left);
        for (let n = length(left); this.hasRoom(n) && this.perform(flows, n); n *= 2) {
          flows = compose(flows, flows);
        }
      }
    }
    return false;
  }
}

function parseBody(lines: string[][], routines: Map<string, number>): number {
  const inner = () => parseBody(lines, routines);
  let body = EMPTY;
  for (;;) {
    const [word, operand = "0"] = lines.shift()!;
    const count = Number(operand);
    let item: number;
    if (word === "end") return body;
    else if (word === "call") item = routines.get(operand)!;
    else if (word === "drain") item = add("fill", 1, -count);
    else if (word === "repeat") item = repeat(inner(), count);
    else if (word === "back") item = inner() ^ 1;
    else if (word === "batch") item = batch(inner());
    else if (word === "first" || word === "skip") item = cut(inner(), count, word === "first");
    else item = add(word, 1, count);
    body = join(body, item);
  }
}

function main(): void {
  add("empty", 0);
  const lines = readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" "));
  let [capacity, ...levels] = lines.shift()!.slice(1).map(Number);
  const routines = new Map<string, number>();
  while (lines.length > 0) {
    const [word, name, ...limits] = lines.shift()!;
    if (word === "routine") {
      routines.set(name, parseBody(lines, routines));
      continue;
    }
    const command = new Command(capacity, levels, limits);
    const reason = command.walk(routines.get(name)!) ? "done" : command.reason;
    const { steps, spilled, lacked } = command.state;
    levels = command.state.levels;
    routines.set(name, cut(routines.get(name)!, steps, false));
    console.log([reason, steps, spilled, lacked, ...levels].join(" "));
  }
}

main();
