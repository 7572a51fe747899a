import { readFileSync } from "node:fs";

const SIGNALS = "abcdef";
// Leaving the D-th block is REST + D, so the greatest ending among parallel bodies prevails.
const FINISH = 0;
const REST = 1;

type Statement = {
  line: number;
  word: string;
  signal: number;
  number: number;
  // The least and the greatest count that suit a test.
  bottom: number;
  top: number;
  bodies: Statement[][];
  resting: boolean;
  passesLeft: number;
};
// Trials with one ending that do or do not ask the watched test, and how often they send its signal.
type Outcome = { ending: number; asked: boolean; low: number; high: number };

const answers = new Map<number, boolean>();

function parse(lines: string[][]): Statement[] {
  const script: Statement[] = [];
  const blocks = [[script]];
  lines.forEach(([word, ...operands], i) => {
    const bodies = blocks.at(-1)!;
    if (["end", "else", "and"].includes(word)) {
      bodies.push([]); // after an end, the empty body stands in for a missing else
      if (word === "end") blocks.pop();
      return;
    }
    const signal = SIGNALS.indexOf(operands[0]);
    const number = Number(operands.at(-1));
    const slack = Math.floor(number / 5);
    const [bottom, top] = operands[1] === "about" ? [number - slack, number + slack] : [number, Infinity];
    const statement: Statement = { line: i + 1, word, signal, number, bottom, top, bodies: [], resting: false, passesLeft: 0 };
    bodies.at(-1)!.push(statement);
    if (!["send", "wait", "leave"].includes(word)) {
      statement.bodies.push([]);
      blocks.push(statement.bodies);
    }
  });
  return script;
}

const walk = (body: Statement[]): Statement[] => body.flatMap((s) => [s, ...s.bodies.flatMap(walk)]);
const afterAll = (ending: number) => (ending === REST + 1 ? FINISH : ending > REST ? ending - 1 : ending);
const only = (ending: number, sent = 0): Outcome[] => [{ ending, asked: false, low: sent, high: sent }];

function remaining(body: Statement[], resume: boolean): Statement[] {
  const first = resume ? body.findIndex((s) => s.resting) : 0;
  return first < 0 ? [] : body.slice(first);
}

// Ranges merge only if they begin in the same band, so no gap inside a range is wide enough to
// hold the watched test's window.
function combine(first: Outcome[], second: Outcome[], watched: Statement, parallel = false): Outcome[] {
  const band = (low: number) => Math.floor(low / (watched.top - watched.bottom + 2));
  const result: Outcome[] = [];
  for (const a of first) {
    for (const b of parallel || a.ending === FINISH ? second : only(FINISH)) {
      const ending = Math.max(a.ending, b.ending);
      const asked = a.asked || b.asked;
      const [low, high] = [Math.min(a.low + b.low, watched.top + 1), a.high + b.high];
      const known = result.find((o) => o.ending === ending && o.asked === asked && band(o.low) === band(low));
      if (known) [known.low, known.high] = [Math.min(known.low, low), Math.max(known.high, high)];
      else result.push({ ending, asked, low, high });
    }
  }
  return result;
}

function repeated(pass: Outcome[], times: number, watched: Statement): Outcome[] {
  if (times === 0) return only(FINISH);
  const pairs = repeated(combine(pass, pass, watched), times >> 1, watched);
  return times % 2 ? combine(pairs, pass, watched) : pairs;
}

function summarize(body: Statement[], resume: boolean, watched: Statement): Outcome[] {
  return remaining(body, resume).reduce(
    (before, s, i) => combine(before, summarizeOne(s, resume && i === 0, watched), watched),
    only(FINISH),
  );
}

function summarizeOne(s: Statement, resume: boolean, watched: Statement): Outcome[] {
  const inner = s.bodies.map((body) => summarize(body, resume, watched));
  switch (s.word) {
    case "send":
      return only(FINISH, Number(s.signal === watched.signal));
    case "wait":
      return only(resume ? FINISH : REST);
    case "leave":
      return only(REST + s.number);
    case "repeat":
      if (!resume) return repeated(inner[0], s.number, watched);
      return combine(inner[0], repeated(summarize(s.bodies[0], false, watched), s.passesLeft, watched), watched);
    case "all":
      return inner.reduce((a, b) => combine(a, b, watched, true)).map((o) => ({ ...o, ending: afterAll(o.ending) }));
  }
  // If nothing is asked, at most one body runs, and the other counts as empty.
  if (resume === (s.word === "if")) return combine(inner[0], inner[1], watched);
  const [yes, no] = s.word === "if" ? inner : [only(s.word === "until" ? FINISH : REST), inner[0]];
  const answer = answers.get(s.line);
  const outcomes = answer === undefined ? [...yes, ...no] : answer ? yes : no;
  return outcomes.map((o) => ({ ...o, asked: o.asked || s === watched }));
}

// Fills in the answers, and returns the lines that were forced.
function decide(script: Statement[], resume: boolean, counts: number[]): number[] {
  const tests = walk(script).filter((s) => ["if", "until", "freeze"].includes(s.word));
  const forced: number[] = [];
  answers.clear();
  for (;;) {
    const open = tests
      .filter((test) => !answers.has(test.line))
      .map((test) => {
        const [bottom, top] = [test.bottom - counts[test.signal], test.top - counts[test.signal]];
        const verdicts = new Set<boolean>();
        for (const { asked, low, high } of summarize(script, resume, test)) {
          if (asked && low <= top && high >= bottom) verdicts.add(true);
          if (asked && (low < bottom || high > top)) verdicts.add(false);
        }
        return { line: test.line, verdicts };
      })
      .filter(({ verdicts }) => verdicts.size > 0);
    if (open.length === 0) return forced;
    const clear = open.filter(({ verdicts }) => verdicts.size === 1);
    for (const { line, verdicts } of clear) answers.set(line, verdicts.has(true));
    if (clear.length === 0) {
      forced.push(open[0].line);
      answers.set(open[0].line, false);
    }
  }
}

function perform(body: Statement[], resume: boolean, counts: number[]): number {
  for (const [i, s] of remaining(body, resume).entries()) {
    const ending = performOne(s, resume && i === 0, counts);
    if (ending === REST) s.resting = true;
    else for (const abandoned of walk([s])) abandoned.resting = false;
    if (ending !== FINISH) return ending;
  }
  return FINISH;
}

function performOne(s: Statement, resume: boolean, counts: number[]): number {
  switch (s.word) {
    case "send":
      counts[s.signal]++;
      return FINISH;
    case "wait":
      return resume ? FINISH : REST;
    case "leave":
      return REST + s.number;
    case "repeat": {
      if (!resume) s.passesLeft = s.number;
      const resumed = perform(s.bodies[0], true, counts);
      if (resumed !== FINISH || s.passesLeft === 0) return resumed;
      const once = counts.map(() => 0);
      const ending = perform(s.bodies[0], false, once);
      const passes = ending === FINISH ? s.passesLeft : 1;
      s.passesLeft -= passes;
      once.forEach((sent, signal) => (counts[signal] += passes * sent));
      return ending;
    }
    case "if":
      if (!resume) return perform(s.bodies[answers.get(s.line) ? 0 : 1], false, counts);
      break;
    case "until":
    case "freeze":
      if (resume && answers.get(s.line)) return s.word === "until" ? FINISH : REST;
  }
  const ending = Math.max(...s.bodies.map((body) => perform(body, resume, counts)));
  return s.word === "all" ? afterAll(ending) : ending;
}

const lines = readFileSync(0, "utf8").trimEnd().split("\n").map((line) => line.split(" "));
const script = parse(lines.filter(([word]) => word !== "tick"));
let resume = false;
for (const words of lines.filter(([word]) => word === "tick")) {
  const counts = [...SIGNALS].map((signal) => words.filter((word) => word === signal).length);
  const forced = decide(script, resume, counts);
  resume = perform(script, resume, counts) === REST;
  const waits = walk(script).filter((s) => s.word === "wait" && s.resting).map((s) => s.line);
  const report = [...counts, ...(forced.length ? ["forced", ...forced] : []), resume ? "rests" : "finished", ...waits];
  console.log(report.join(" "));
}
