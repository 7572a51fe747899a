import { readFileSync } from "node:fs";

type Span = [first: number, last: number];
type Errand = {
  address: number;
  start: number;
  end: number;
  needs: number;
  outcome: string;
  detours: number;
};

const [base, sizes, ...rows] = readFileSync(0, "utf8").trim().split("\n");
const gap = Number(sizes.split(" ")[1]);
const errands = rows.map((row): Errand => {
  const [address, start, end, needs] = row.split(" ").map(Number);
  return { address, start, end, needs, outcome: "", detours: 0 };
});
const moves = new Map<number, number>();
const holds = new Map<number, number>();
const closures: Span[] = [];

function isReady(errand: Errand): boolean {
  return errand.needs === 0 || errands[errand.needs - 1].outcome.startsWith("done");
}

/** The errand, then the errands that must still be done before it, nearest first. */
function chain(errand: Errand): Errand[] {
  return isReady(errand) ? [errand] : [errand, ...chain(errands[errand.needs - 1])];
}

/** The errand's target, or 0 if the moves never end. */
function target(errand: Errand): number {
  let doc = errand.address;
  for (let step = 0; step < moves.size; step++) doc = moves.get(doc) ?? doc;
  return moves.has(doc) ? 0 : doc;
}

function earliest(errand: Errand, free: number): number {
  let tick = Math.max(free, errand.start, holds.get(target(errand)) ?? 0);
  for (const [first, last] of closures) if (first <= tick && tick <= last) tick = last + 1;
  return tick;
}

/** Whether each window can have a tick outside the closures, all at least a gap apart. */
function fits(windows: Span[]): boolean {
  const barred = [...closures];
  windows.sort((a, b) => b[1] - a[1]);
  for (const release of windows.map(([start]) => start).sort((a, b) => b - a)) {
    // Pack the windows that open no earlier than this as late as they can go.
    barred.sort((a, b) => b[1] - a[1]);
    let tick = Infinity;
    for (const [start, end] of windows) {
      if (start < release) continue;
      tick = Math.min(tick - gap, end);
      for (const [first, last] of barred) if (first <= tick && tick <= last) tick = first - 1;
    }
    if (tick < release) return false;
    // A request shortly before they open would push the first of them too late.
    if (tick - gap + 1 < release) barred.push([tick - gap + 1, release - 1]);
  }
  return true;
}

function hasTimetable(chosen: Errand[], free: number): boolean {
  // Once windows are narrowed along the needs, errands out of order can swap their ticks.
  const own = new Map(chosen.map((errand) => [errand, earliest(errand, free)]));
  const windows = new Map(chosen.map((errand) => [errand, [0, errand.end] as Span]));
  for (const [errand, window] of windows) {
    for (const [steps, link] of chain(errand).entries()) {
      const linked = windows.get(link);
      if (!linked) break;
      window[0] = Math.max(window[0], own.get(link)! + steps * gap);
      linked[1] = Math.min(linked[1], errand.end - steps * gap);
    }
  }
  return fits([...windows.values()]);
}

function choose(free: number) {
  let agenda: Errand[] = [];
  for (const errand of errands) {
    const links = chain(errand);
    const larger = errands.filter((other) => agenda.includes(other) || links.includes(other));
    if (links.every((link) => !link.outcome) && hasTimetable(larger, free)) agenda = larger;
  }
  return agenda
    .filter(isReady)
    .map((errand) => ({ errand, tick: earliest(errand, free) }))
    .sort((a, b) => a.tick - b.tick)
    .find(({ errand, tick }) => hasTimetable(agenda.filter((other) => other !== errand), tick + gap));
}

async function request(errand: Errand, tick: number): Promise<void> {
  const doc = target(errand);
  const reply = await fetch(`${base}/docs/${doc}`, {
    headers: { Tick: String(tick) },
    redirect: "manual",
  });
  const word = (await reply.text()).trim();
  const location = Number(reply.headers.get("Location")?.split("/").pop());
  const closed = reply.headers.get("Closed");
  if (closed) {
    closures.push(closed.split("-").map(Number) as Span);
    closures.sort((a, b) => a[0] - b[0]);
  }
  if (reply.status === 200) {
    for (const other of errands.filter((other) => !other.outcome && isReady(other))) {
      if (target(other) === doc && other.start <= tick && tick <= other.end) {
        other.outcome = `done ${tick} ${word}`;
      }
    }
  } else if (reply.status === 404) {
    errand.outcome = "gone";
  } else if (reply.status === 429) {
    holds.set(doc, tick + Number(reply.headers.get("Retry-After")));
  } else if (reply.status === 301) {
    moves.set(doc, location);
  } else {
    errand.address = location;
    errand.detours++;
  }
  for (const other of errands) {
    if (!other.outcome && (other.detours === 3 || target(other) === 0)) other.outcome = "looped";
  }
}

async function main(): Promise<void> {
  let requests = 0;
  for (let next = choose(0); next; next = choose(next.tick + gap)) {
    await request(next.errand, next.tick);
    requests++;
  }
  errands.forEach((errand, index) => {
    console.log(`${index + 1} ${errand.outcome || `missed ${target(errand)}`}`);
  });
  console.log(`requests ${requests}`);
}

main();
