import { readFileSync } from "node:fs";

// A reference to a sequence is twice its node's index, plus one if it is read backwards.
// Lengths are inexact above 2^53, where they are only compared with far smaller numbers.
const EMPTY = 0;
const HUGE = 2e18;
const VAST = 2 ** 30; // more than any capacity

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
  if (["fill", "turn", "scale"].includes(node.kind)) return { ...node, count: -node.count };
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

/** What copies of a sequence are made of, as [reference, copies]. A step has no parts. */
function parts(ref: number, copies: number): [number, number][] {
  const { kind, count, left, right } = view(ref);
  if (copies > 1) return [[ref, Math.floor(copies / 2)], [ref, Math.ceil(copies / 2)]];
  if (kind === "join") return [[left, 1], [right, 1]];
  if (kind === "repeat") return [[left, count]];
  return kind === "batch" ? [[left, 1]] : [];
}

/** The levels from `start` on that are below `stop`. */
type Span = [start: number, stop: number];
const has = ([start, stop]: Span, x: number) => start <= x && x < stop;

/**
 * What a sequence does to one tank: a staircase, and then a flip or not. Levels below `start`
 * become `low`. From there the stairs are `width` wide, and go up from `second` by `rise` as far
 * as `high`. Starting levels in `safe` keep the level limit; those in `clean` are never clamped.
 */
type Flow = {
  to: number;
  flipped: boolean;
  low: number;
  high: number;
  start: number;
  second: number;
  width: number;
  rise: number;
  safe: Span;
  clean: Span;
};

type Outcome = [place: number, level: number, spilled: bigint, lacked: bigint];

class Command {
  state: { steps: number; spilled: bigint; lacked: bigint; levels: number[] };
  reason = "done";
  known = new Map<string, Flow[]>();
  outcomes = new Map<string, Outcome>();
  capacity: number;
  maxSteps: number;
  maxSpill: bigint;
  idle: Flow[];
  guard: Flow[];

  constructor(capacity: number, levels: number[], [steps, spill, low, high]: string[]) {
    this.state = { steps: 0, spilled: 0n, lacked: 0n, levels };
    this.capacity = capacity;
    this.maxSteps = Number(steps);
    this.maxSpill = BigInt(spill);
    const every: Span = [0, capacity + 1];
    const stairs = { low: 0, high: capacity, start: 1, second: 1, width: 1, rise: 1 };
    this.idle = levels.map((_, to) => ({ to, flipped: false, ...stairs, safe: every, clean: every }));
    this.guard = [...this.idle];
    this.guard[0] = { ...this.idle[0], safe: [Number(low), Number(high) + 1] };
  }

  level(f: Flow, x: number): number {
    const stair = f.second + Math.floor((x - f.start) / f.width) * f.rise;
    const y = x < f.start ? f.low : Math.min(f.high, stair);
    return f.flipped ? this.capacity - y : y;
  }

  /** Where the starting levels that end below y meet those that do not. */
  border(f: Flow, y: number): number {
    if (f.flipped) y = this.capacity + 1 - y;
    if (y <= f.low) return 0;
    if (y > f.high) return this.capacity + 1;
    return f.start + Math.ceil((y - f.second) / f.rise) * f.width;
  }

  narrow(f: Flow, before: Span, after: Span): Span {
    const borders = after.map((y) => this.border(f, y));
    if (f.flipped) borders.reverse();
    return [Math.max(before[0], borders[0]), Math.min(before[1], borders[1])];
  }

  /** Widths and rises are powers of two, so one divides the other and the stairs stay even. */
  chain(f: Flow, g: Flow): Flow {
    const flipped = f.flipped !== g.flipped;
    const both = (x: number) => this.level(g, this.level(f, x));
    const upright = (x: number) => (flipped ? this.capacity - both(x) : both(x));
    const start = this.border(f, this.border(g, both(0) + (flipped ? 0 : 1)));
    return {
      to: g.to,
      flipped,
      low: upright(0),
      high: upright(this.capacity),
      start,
      second: upright(start),
      width: Math.min(VAST, f.width * Math.max(1, g.width / f.rise)),
      rise: Math.min(VAST, g.rise * Math.max(1, f.rise / g.width)),
      safe: this.narrow(f, f.safe, g.safe),
      clean: this.narrow(f, f.clean, g.clean),
    };
  }

  compose(first: Flow[], second: Flow[]): Flow[] {
    return first.map((f) => this.chain(f, second[f.to]));
  }

  stepEffect({ kind, count }: Node): Flow[] {
    let flows = [...this.idle];
    const n = flows.length;
    const [tank, top] = [flows[0], this.capacity];
    const half = Math.floor(top / 2);
    if (kind === "fill") {
      const [low, high] = [clamp(count, 0, top), clamp(top + count, 0, top)];
      const clean: Span = [-count, top + 1 - count];
      flows[0] = { ...tank, low, high, start: Math.max(0, -count) + 1, second: low + 1, clean };
    } else if (kind === "scale") {
      if (count > 0) flows[0] = { ...tank, second: 2, rise: 2, clean: [0, half + 1] };
      else flows[0] = { ...tank, high: half, start: 2, width: 2 };
    } else if (kind === "turn") flows = flows.map((_, i) => this.idle[(i + n - (count % n)) % n]);
    else if (kind === "flip") flows[0] = { ...tank, flipped: true };
    else [flows[0], flows[1]] = [flows[1], flows[0]];
    return this.compose(flows, this.guard);
  }

  effect(ref: number, copies: number): Flow[] {
    const key = `${ref} ${copies}`;
    if (!this.known.has(key)) {
      const [first, second] = parts(ref, copies).map((part) => this.effect(...part));
      this.known.set(key, second ? this.compose(first, second) : first ?? this.stepEffect(view(ref)));
    }
    return this.known.get(key)!;
  }

  /**
   * Take one tank through copies of a sequence. A part that clamps the tank leaves it at one of two
   * levels, so few different questions are ever asked.
   */
  follow(ref: number, copies: number, place: number, x: number): Outcome {
    const key = `${ref} ${copies} ${place} ${x}`;
    if (this.outcomes.has(key)) return this.outcomes.get(key)!;
    const flow = this.effect(ref, copies)[place];
    if (has(flow.clean, x)) return [flow.to, this.level(flow, x), 0n, 0n];
    const inner = parts(ref, copies);
    if (inner.length === 0) {
      x += view(ref).kind === "scale" ? x : view(ref).count;
      return [place, clamp(x, 0, this.capacity), excess(x - this.capacity), excess(-x)];
    }
    let total: Outcome = [place, x, 0n, 0n];
    for (const part of inner) {
      const next = this.follow(...part, total[0], total[1]);
      total = [next[0], next[1], total[2] + next[2], total[3] + next[3]];
    }
    this.outcomes.set(key, total);
    return total;
  }

  /** Perform copies of a sequence unless they break a limit. */
  perform(ref: number, copies: number): boolean {
    const steps = this.state.steps + length(ref) * copies;
    if (steps > this.maxSteps) {
      this.reason = "steps";
      return false;
    }
    let { spilled, lacked } = this.state;
    const levels = [...this.state.levels];
    let safe = true;
    for (const [i, flow] of this.effect(ref, copies).entries()) {
      const x = this.state.levels[i];
      const [place, level, spill, lack] = this.follow(ref, copies, i, x);
      levels[place] = level;
      spilled += spill;
      lacked += lack;
      safe &&= has(flow.safe, x);
    }
    if (spilled > this.maxSpill || !safe) {
      this.reason = spilled > this.maxSpill ? "spill" : "level";
      return false;
    }
    this.state = { steps, spilled, lacked, levels };
    return true;
  }

  /** Perform as much of a sequence as is allowed, and say whether that was all of it. */
  walk(ref: number): boolean {
    const { kind, length: size, left, right } = view(ref);
    if (size === 0 || this.perform(ref, 1)) return true;
    if (kind === "join") return this.walk(left) && this.walk(right);
    if (kind === "batch") {
      const before = this.state;
      this.walk(left);
      this.state = before;
    } else if (kind === "repeat") {
      // Some copy breaks a limit. Reach it in strides that double, and restart at one.
      while (this.walk(left)) {
        for (let copies = 1; this.perform(left, copies); ) copies *= 2;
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
    else if (word === "double") item = add("scale", 1, 1);
    else if (word === "halve") item = add("scale", 1, -1);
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
