import { readFileSync } from "node:fs";

const FOLDED = -Infinity;

const rows = readFileSync(0, "utf8").trim().split("\n");
const [top, startLevel, limit, depth] = rows[0].split(" ").map(Number);
const lineCount = Number(rows[1].split(" ")[0]);

/** Any series of edits: a slope of 1 or -1, clamped between its values at 0 and at M. */
type Move = {
  atZero: number;
  atTop: number;
  shift: number;
  // If nothing is clamped, the peak from level v is the larger of rise + v and fall - v.
  rise: number;
  fall: number;
  isAdd?: boolean;
  halves?: [Move, Move];
  meters?: Map<number, [number, number]>;
};

function newMove(atZero: number, atTop: number, shift = 0, rise = 0, fall = 0): Move {
  return { atZero, atTop, shift, rise, fall };
}

function apply(move: Move, level: number): number {
  const { atZero, atTop, shift } = move;
  if (atZero <= atTop) return Math.max(atZero, Math.min(atTop, shift + level));
  return Math.max(atTop, Math.min(atZero, shift - level));
}

function compose(a?: Move, b?: Move): Move | undefined {
  if (!a || !b) return a ?? b;
  const both = newMove(apply(b, a.atZero), apply(b, a.atTop));
  both.halves = [a, b];
  // A constant move needs no shift, and any other shifts by at most 2M.
  if (both.atZero === both.atTop) return both;
  const [up, down] = [a.shift + b.rise, b.fall - a.shift];
  both.rise = Math.max(a.rise, a.atZero < a.atTop ? up : down);
  both.fall = Math.max(a.fall, a.atZero < a.atTop ? down : up);
  both.shift = b.shift + (b.atZero < b.atTop ? a.shift : -a.shift);
  return both;
}

/** The clips and the peak from a level. Once clamped, it follows the path from 0 or M. */
function meter(move: Move, level: number): [number, number] {
  const end = apply(move, level);
  if (end !== move.atZero && end !== move.atTop) {
    return [0, Math.max(move.rise + level, move.fall - level)];
  }
  if (!move.halves) return [move.isAdd && end !== level + move.shift ? 1 : 0, Math.max(level, end)];
  move.meters ??= new Map();
  let known = move.meters.get(level);
  if (!known) {
    const [first, second] = move.halves;
    const [a, b] = [meter(first, level), meter(second, apply(first, level))];
    known = [a[0] + b[0], Math.max(a[1], b[1])];
    move.meters.set(level, known);
  }
  return known;
}

/** One step, a whole group, or two parts in a row. */
type Part = {
  steps: number;
  verb: string;
  n: number;
  // A bit for each name that it uses before it marks it, and for each that it marks.
  reads: number;
  sets: number;
  move?: Move;
  body?: Part;
  halves?: [Part, Part];
  runs: Map<string, Run>;
  origins: Map<string, [number, Move | undefined]>;
};

function newPart(steps: number, verb = "", n = 0): Part {
  return { steps, verb, n, reads: 0, sets: 0, runs: new Map(), origins: new Map() };
}

/**
 * The number of open and shelved entries that are older than a mark, or null for 0. A fold may
 * take the number below 1, and it then stands for 1. Once a step has used such a mark it is
 * FOLDED, so that its distance from the newest entry is forgotten.
 */
type Mark = number | null;
type State = { open: number; shelf: number; adding: boolean; marks: Mark[] };

const EMPTY: State = { open: 0, shelf: 0, adding: false, marks: [null, null, null, null] };

/** What steps do to the marks that they do not name. Marks up to `lost` become 0. */
type Slide = { lost: number; shift: number; cap: number };

function slid(slide: Slide, mark: Mark): Mark {
  if (mark === null || Math.max(1, mark) <= slide.lost) return null;
  return Math.min(mark - slide.shift, slide.cap);
}

function chain(a: Slide, b: Slide): Slide {
  let lost = a.lost;
  if (b.lost > 0) lost = a.cap <= b.lost ? Infinity : Math.max(lost, b.lost + a.shift);
  return { lost, shift: a.shift + b.shift, cap: Math.min(a.cap - b.shift, b.cap) };
}

/**
 * A part performed with `from` entries open. It is free if it meets no end of the history, and then
 * does just the same with `low` to `high` entries open. Point j is the end of the j-th open or
 * shelved entry. Each point from 1 to `intact` was there before, `slide.shift` places higher.
 */
type Run = {
  state: State;
  slide: Slide;
  from: number;
  sealed: number;
  intact: number;
  low: number;
  high: number;
};

function isFree(run: Run, open: number): boolean {
  return run.low <= open && open <= run.high;
}

/** The state as far as a part depends on it. */
function view(part: Part, state: State, free: boolean): string {
  const read = state.marks.filter((_, i) => (part.reads >> i) & 1);
  const gaps = read.map((mark) => (mark === null ? "" : state.open - mark));
  return [free ? "" : state.open, state.shelf, state.adding, ...gaps].join();
}

/** Adapts a cached run to another start with the same view. */
function reused(run: Run, part: Part, start: State): Run {
  const more = start.open - run.from;
  const slide = { ...run.slide, cap: run.slide.cap + more };
  const marks = run.state.marks.map((mark, i) => {
    if (((part.reads | part.sets) >> i) & 1) return mark === null ? null : mark + more;
    return slid(slide, start.marks[i]);
  });
  const state = { ...run.state, open: run.state.open + more, marks };
  return { ...run, state, slide, from: start.open, intact: run.intact + more };
}

function step(part: Part, start: State): Run {
  const { verb, n } = part;
  const held = start.open;
  let [after, shelf, intact, shift] = [held, start.shelf, Infinity, 0];
  let [room, low, high, forget] = [limit, 1, limit, false];
  if (part.move) {
    intact = start.adding && verb === "add" ? held - 1 : held;
    [after, shelf] = [intact + 1, 0];
    high -= after - held;
  } else if (part.reads) {
    const mark = start.marks[n];
    const older = mark === null ? 0 : Math.min(held, Math.max(1, mark));
    const gap = held - (mark ?? FOLDED);
    forget = mark !== null && (verb === "fold" || mark <= 1);
    shelf = 0;
    if (verb === "fold") {
      shift = Math.max(0, older - 1);
      [after, high] = [held - shift, Math.min(high, Math.max(1, gap + 1))];
    } else {
      after = verb === "squash" ? Math.min(held, older + 1) : older;
      [intact, low] = [older, Math.max(1, gap + 2)];
    }
  } else if (verb === "undo") {
    [after, low] = [Math.max(0, held - n), n + 1];
    shelf = Math.min(depth, shelf + held - after);
  } else if (verb === "redo" && n <= shelf) {
    [after, shelf] = [held + n, shelf - n];
  } else if (verb === "rewind") {
    [after, shelf, high] = [Math.min(held, n), 0, n];
  } else if (verb === "keep") {
    room = high = n;
  } else if ((verb === "squash" || verb === "fold") && held > 0) {
    [after, shelf, low] = [Math.max(1, held - n + 1), 0, n];
    if (verb === "squash") intact = after - 1;
    else shift = held - after;
  }
  const cap = part.move ? held : after + shelf;
  const sealed = Math.max(0, after - room);
  const cut = { lost: cap ? 0 : Infinity, shift, cap };
  const slide = chain(cut, { lost: sealed, shift: sealed, cap: Infinity });
  const marks = start.marks.map((mark) => slid(slide, mark));
  if (verb === "mark") marks[n] = cap || null;
  else if (forget) marks[n] = FOLDED;
  const state = { open: after - sealed, shelf, adding: verb === "add", marks };
  return { state, slide, from: held, sealed, intact: intact - sealed, low, high };
}

function perform(part: Part, start: State): Run {
  if (!part.halves) return step(part, start);
  const free = part.runs.get(view(part, start, true));
  const known = free && isFree(free, start.open) ? free : part.runs.get(view(part, start, false));
  if (known) return reused(known, part, start);
  const a = perform(part.halves[0], start);
  const b = perform(part.halves[1], a.state);
  const drift = a.state.open - start.open;
  const run = {
    state: b.state,
    slide: chain(a.slide, b.slide),
    from: start.open,
    sealed: a.sealed + b.sealed,
    intact: Math.min(b.intact, a.intact - b.slide.shift),
    low: Math.max(a.low, b.low - drift),
    high: Math.min(a.high, b.high - drift),
  };
  part.runs.set(view(part, start, isFree(run, start.open)), run);
  return run;
}

/** A point after a part, as a point before it and the move, if any, from there. */
function origin(part: Part, state: State, point: number): [number, Move | undefined] {
  const run = perform(part, state);
  const free = isFree(run, state.open);
  if (0 < point && point <= run.intact) return [point + run.slide.shift, undefined];
  if (point === 0 && (free || !part.halves)) return [run.sealed, undefined];
  if (!part.halves) return [state.open, part.move];
  const key = `${view(part, state, free)} ${point - state.open}`;
  let known = part.origins.get(key);
  if (!known) {
    const [first, second] = part.halves;
    const [middle, b] = origin(second, perform(first, state).state, point);
    const [start, a] = origin(first, state, middle);
    known = [start - state.open, compose(a, b)];
    part.origins.set(key, known);
  }
  return [state.open + known[0], known[1]];
}

/** The move of the edits that stand, if any, and three counts, from an empty history. */
function outcome(part?: Part): [Move | undefined, number[]] {
  if (!part) return [undefined, [0, 0, 0]];
  const { state, sealed } = perform(part, EMPTY);
  return [origin(part, EMPTY, state.open)[1], [sealed + state.open, state.open, state.shelf]];
}

function pair(a?: Part, b?: Part): Part | undefined {
  if (!a || !b) return a ?? b;
  const reads = a.reads | (b.reads & ~a.sets);
  return { ...newPart(a.steps + b.steps), halves: [a, b], reads, sets: a.sets | b.sets };
}

function times(part: Part | undefined, count: number): Part | undefined {
  if (count === 0) return undefined;
  const half = times(part, Math.floor(count / 2));
  return pair(pair(half, half), count % 2 ? part : undefined);
}

function group(body?: Part): Part {
  return { ...newPart(1 + (body?.steps ?? 0), "group"), move: outcome(body)[0], body };
}

function prefix(part: Part | undefined, steps: number): Part | undefined {
  if (!part || steps === 0) return undefined;
  if (steps === part.steps) return part;
  if (!part.halves) return group(prefix(part.body, steps - 1));
  const [first, second] = part.halves;
  if (steps <= first.steps) return prefix(first, steps);
  return pair(first, prefix(second, steps - first.steps));
}

function single(verb: string, word: string): Part {
  const name = ["a", "b", "c", "d"].indexOf(word);
  const n = name < 0 ? Number(word) : name;
  const part = newPart(1, verb, n);
  if (verb === "add") {
    part.move = newMove(Math.max(0, n), Math.min(top, top + n), n, Math.max(0, n));
    part.move.isAdd = true;
  } else if (verb === "set") part.move = newMove(n, n);
  else if (verb === "flip") part.move = newMove(top, 0, top, 0, top);
  else if (verb === "mark") part.sets = 1 << n;
  else if (name >= 0) part.reads = 1 << n;
  return part;
}

/** Takes lines up to the next `end`. */
function parse(lines: string[]): Part | undefined {
  let block: Part | undefined;
  for (let line = lines.shift(); line && line !== "end"; line = lines.shift()) {
    const [verb, word = "0"] = line.split(" ");
    if (verb === "repeat") block = pair(block, times(parse(lines), Number(word)));
    else block = pair(block, verb === "group" ? group(parse(lines)) : single(verb, word));
  }
  return block;
}

const script = parse(rows.slice(2, 2 + lineCount));
for (const stop of rows.slice(2 + lineCount)) {
  const [move = newMove(0, top), counts] = outcome(prefix(script, Number(stop)));
  console.log([apply(move, startLevel), ...counts, ...meter(move, startLevel)].join(" "));
}
