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
const [, gap, burst, span] = sizes.split(" ").map(Number);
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

function release(errand: Errand): number {
  return Math.max(errand.start, holds.get(target(errand)) ?? 0);
}

/** The first tick from floor on at which a request may follow those sent. */
function nextTick(sent: number[], floor: number): number {
  let tick = Math.max(floor, (sent.at(-1) ?? -gap) + gap, (sent.at(-burst) ?? -span) + span);
  for (const [first, last] of closures) if (first <= tick && tick <= last) tick = last + 1;
  return tick;
}

/** Whether each window can have a request. Slots start early and move only when forced. */
function fits(windows: Span[], sent: number[]): boolean {
  windows.sort((a, b) => b[0] - a[0]);
  const floors = windows.map(() => 0);
  for (;;) {
    const ticks = [...sent];
    for (const floor of floors) ticks.push(nextTick(ticks, floor));
    const slots = ticks.slice(sent.length);
    // The k windows that open last, of those due by some tick, need k slots by that tick.
    for (const [, due] of windows) {
      let slot = slots.filter((tick) => tick <= due).length;
      for (const [start] of windows.filter(([, end]) => end <= due)) {
        if (--slot < 0) return false;
        floors[slot] = Math.max(floors[slot], start);
      }
    }
    if (floors.every((floor, slot) => floor <= slots[slot])) return true;
  }
}

function hasTimetable(chosen: Errand[], sent: number[]): boolean {
  // Once windows are narrowed along the needs, errands out of order can swap their ticks.
  const own = new Map(chosen.map((errand) => [errand, release(errand)]));
  const windows = new Map(chosen.map((errand) => [errand, [0, errand.end] as Span]));
  for (const [errand, window] of windows) {
    for (const [steps, link] of chain(errand).entries()) {
      const linked = windows.get(link);
      if (!linked) break;
      window[0] = Math.max(window[0], own.get(link)! + steps * gap);
      linked[1] = Math.min(linked[1], errand.end - steps * gap);
    }
  }
  return fits([...windows.values()], sent);
}

function choose(sent: number[]) {
  let agenda: Errand[] = [];
  for (const errand of errands) {
    const links = chain(errand);
    const larger = errands.filter((other) => agenda.includes(other) || links.includes(other));
    if (links.every((link) => !link.outcome) && hasTimetable(larger, sent)) agenda = larger;
  }
  return agenda
    .filter(isReady)
    .map((errand) => ({ errand, tick: nextTick(sent, release(errand)) }))
    .sort((a, b) => a.tick - b.tick)
    .find(({ errand, tick }) => {
      const rest = agenda.filter((other) => other !== errand);
      return hasTimetable(rest, [...sent, tick]);
    });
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
  const sent: number[] = [];
  for (let next = choose(sent); next; next = choose(sent)) {
    await request(next.errand, next.tick);
    sent.push(next.tick);
  }
  errands.forEach((errand, index) => {
    console.log(`${index + 1} ${errand.outcome || `missed ${target(errand)}`}`);
  });
  console.log(`requests ${sent.length}`);
}

main();
