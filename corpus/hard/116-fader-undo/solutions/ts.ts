import { readFileSync } from "node:fs";

// Any series of edits: a slope of 1 or -1, clamped between its values at 0 and at M.
type Move = { atZero: number; atTop: number; shift: number };
// What steps do to a history with L open entries: remove some, then append others.
type Change = {
  removes: number;
  length: number;
  openAfter: number;
  move: Move;
  // The newest `drops` of the entries removed are undone. The rest join the first one appended.
  drops: number;
  // The first entry appended is nothing but those, so it is missing if none of them is open.
  hollow: boolean;
  // The entries appended: the oldest `kept` of one change, the move of all that are not undone,
  // and those of another.
  parts?: { older: Change; kept: number; keptMove: Move; newer: Change };
};
// Steps, with the adds at each end set apart because a neighbour may join them.
// There is no middle if every step is an add.
type Stretch = { steps: number; first: Change; middle?: Change; last: Change };
type Line = { verb: string; whole: Stretch; body?: Block };
type Block = { lines: Line[]; once: Stretch };

const [head, sizes, ...rows] = readFileSync(0, "utf8").trim().split("\n");
const [top, start, limit] = head.split(" ").map(Number);
const stops = rows.splice(Number(sizes.split(" ")[0])).map(Number);

const still: Move = { atZero: 0, atTop: top, shift: 0 };
const nothing: Change = {
  removes: 0,
  length: 0,
  openAfter: limit,
  move: still,
  drops: 0,
  hollow: false,
};
const idle: Stretch = { steps: 0, first: nothing, last: nothing };

const sign = (move: Move) => (move.atZero <= move.atTop ? 1 : -1);
const entry = (move: Move): Change => ({ ...nothing, length: 1, move });

function apply(move: Move, level: number): number {
  const low = Math.min(move.atZero, move.atTop);
  const high = Math.max(move.atZero, move.atTop);
  return Math.max(low, Math.min(high, sign(move) * level + move.shift));
}

function compose(a: Move, b: Move): Move {
  const atZero = apply(b, a.atZero);
  const atTop = apply(b, a.atTop);
  // Only a constant move can have a shift beyond 2M, so every number stays exact.
  return { atZero, atTop, shift: atZero === atTop ? 0 : sign(b) * a.shift + b.shift };
}

// The move made by the oldest `count` entries that a change appends.
function oldest(change: Change, count: number): Move {
  if (count === 0) return still;
  if (count === change.length) return change.move;
  const { older, kept, keptMove, newer } = change.parts!;
  if (count <= kept) return oldest(older, count);
  return compose(keptMove, oldest(newer, count + newer.length - change.length));
}

function then(older: Change, newer: Change): Change {
  const removed = Math.min(newer.removes, older.openAfter);
  const undone = Math.min(newer.drops, older.openAfter);
  const kept = Math.max(0, older.length - removed);
  const alive = Math.max(0, older.length - undone);
  const missing = newer.hollow && undone === older.openAfter;
  const added = newer.length - Number(missing);
  const keptMove = oldest(older, alive);
  return {
    removes: older.removes + Math.max(0, removed - older.length),
    length: kept + added,
    openAfter: Math.min(newer.openAfter, older.openAfter - removed + added),
    drops: alive > 0 ? older.drops : older.removes + undone - older.length,
    hollow: kept > 0 ? older.hollow : newer.hollow && !missing && alive <= Number(older.hollow),
    move: compose(keptMove, newer.move),
    parts: { older, kept, keptMove, newer },
  };
}

function merge(a: Change, b: Change): Change {
  return a.length + b.length > 0 ? entry(compose(a.move, b.move)) : nothing;
}

function join(a: Stretch, b: Stretch): Stretch {
  const steps = a.steps + b.steps;
  if (!a.middle) return { ...b, steps, first: merge(a.first, b.first) };
  const seam = merge(a.last, b.first);
  if (!b.middle) return { ...a, steps, last: seam };
  return { steps, first: a.first, middle: then(then(a.middle, seam), b.middle), last: b.last };
}

function times(stretch: Stretch, count: number): Stretch {
  if (count === 0) return idle;
  const half = times(stretch, Math.floor(count / 2));
  const even = join(half, half);
  return count % 2 === 1 ? join(even, stretch) : even;
}

// What the steps do to an empty history.
function flatten({ first, middle, last }: Stretch): Change {
  return [first, middle ?? nothing, last].reduce(then, { ...nothing, openAfter: 0 });
}

function group(body: Stretch): Stretch {
  return { ...idle, steps: body.steps + 1, middle: merge(flatten(body), nothing) };
}

function step(verb: string, n: number): Stretch {
  const single = (middle: Change) => ({ ...idle, steps: 1, middle });
  const reach = Math.min(n, limit);
  switch (verb) {
    case "add": {
      const move = { atZero: Math.max(0, n), atTop: Math.min(top, top + n), shift: n };
      return { ...idle, steps: 1, first: entry(move) };
    }
    case "set":
      return single(entry({ atZero: n, atTop: n, shift: 0 }));
    case "flip":
      return single(entry({ atZero: top, atTop: 0, shift: top }));
    case "undo":
      return single({ ...nothing, removes: reach, drops: reach, openAfter: limit - reach });
    case "squash":
      return single({ ...entry(still), removes: reach, hollow: true, openAfter: limit - reach + 1 });
    default:
      return single({ ...nothing, openAfter: reach });
  }
}

function parse(): Block {
  const lines: Line[] = [];
  for (let row = rows.shift(); row && row !== "end"; row = rows.shift()) {
    const [verb, n] = row.split(" ");
    if (verb === "repeat" || verb === "group") {
      const body = parse();
      const whole = verb === "group" ? group(body.once) : times(body.once, Number(n));
      lines.push({ verb, whole, body });
    } else {
      lines.push({ verb, whole: step(verb, Number(n)) });
    }
  }
  return { lines, once: lines.reduce((total, line) => join(total, line.whole), idle) };
}

function perform(block: Block, stop: number): Stretch {
  let result = idle;
  for (const { verb, whole, body } of block.lines) {
    const left = stop - result.steps;
    if (left === 0) break;
    if (!body || whole.steps <= left) {
      result = join(result, whole);
    } else if (verb === "group") {
      result = join(result, group(perform(body, left - 1)));
    } else {
      const rest = left % body.once.steps;
      result = join(result, times(body.once, (left - rest) / body.once.steps));
      result = join(result, perform(body, rest));
    }
  }
  return result;
}

const script = parse();
for (const stop of stops) {
  const { move, length, openAfter } = flatten(perform(script, stop));
  console.log(`${apply(move, start)} ${length} ${openAfter}`);
}
