import { readFileSync } from "node:fs";

const MOST_RECEIVED = 10n ** 18n;

type Exit = { to: number; n: bigint };
type Station = { kind: string; exits: Exit[]; capacity: bigint; watched: number };
// For a switch, `held` is the number of items counted toward the turn.
type State = { received: bigint; held: bigint; turn: number };

const words = readFileSync(0, "utf8").trim().split(/\s+/).reverse();
const nextWord = () => words.pop()!;
const nextIndex = () => Number(nextWord()) - 1;
const nextCount = () => BigInt(nextWord());
const min = (a: bigint, b: bigint) => (a < b ? a : b);

function readStation(): Station {
  const station: Station = { kind: nextWord(), exits: [], capacity: 0n, watched: 0 };
  if (station.kind === "bin") {
    station.capacity = nextCount();
  } else if (station.kind === "gate") {
    station.exits.push({ to: nextIndex(), n: 1n });
    station.watched = nextIndex();
  } else {
    const length = station.kind === "press" ? 1 : Number(nextWord());
    station.exits = Array.from({ length }, () => ({ to: nextIndex(), n: nextCount() }));
  }
  return station;
}

const size = Number(nextWord());
const commands = Number(nextWord());
const stations = Array.from({ length: size }, readStation);
let states: State[] = stations.map(() => ({ received: 0n, held: 0n, turn: 0 }));
const scrapped = stations.map(() => 0n);
let open: boolean[] = [];
let blocked: boolean[] = [];
let fed = 0n;
const lines: string[] = [];

const isFull = (index: number) => states[index].held === stations[index].capacity;

// Opens only the stations that must be open, and never the one that is shut.
function openness(shut?: number): boolean[] {
  const found = stations.map(() => false);
  const mustOpen = ({ kind, exits, watched }: Station, index: number) => {
    const allOpen = exits.every((exit) => found[exit.to]);
    if (kind === "bin") return !isFull(index);
    if (kind === "press") return allOpen || states[index].held < exits[0].n - 1n;
    if (kind === "gate") return allOpen && isFull(watched);
    return kind === "cutter" ? allOpen : exits.some((exit) => found[exit.to]);
  };
  for (;;) {
    const next = stations.findLastIndex((s, i) => !found[i] && i !== shut && mustOpen(s, i));
    if (next < 0) return found;
    found[next] = true;
  }
}

function refresh(): void {
  open = openness();
  // A press is blocked if its exit is closed, or is open only because the press itself is.
  blocked = stations.map(({ kind, exits }, i) => kind === "press" && !openness(i)[exits[0].to]);
}

function deal(exits: Exit[], state: State, count: bigint): bigint[] {
  const quotas = exits.map((exit) => (open[exit.to] ? exit.n : 0n));
  const round = quotas.reduce((a, b) => a + b);
  // One item stays out of the whole rounds, so the turn ends up just past the last one used.
  const rounds = (count - 1n) / round;
  count -= rounds * round;
  const shares = quotas.map((quota) => quota * rounds);
  while (count > 0n) {
    const quota = quotas[state.turn];
    const items = quota === 0n ? 0n : min(count, quota - state.held);
    shares[state.turn] += items;
    count -= items;
    state.held += items;
    if (state.held >= quota) {
      state.turn = (state.turn + 1) % exits.length;
      state.held = 0n;
    }
  }
  return shares;
}

// Updates `state` and returns each exit's share, if nothing opens or closes meanwhile.
function receive({ kind, exits }: Station, state: State, count: bigint): bigint[] {
  state.received += count;
  if (kind === "switch") return deal(exits, state, count);
  if (kind === "gate" || kind === "cutter") return exits.map((exit) => exit.n * count);
  state.held += count;
  if (kind === "bin") return [];
  const bales = state.held / exits[0].n;
  state.held %= exits[0].n;
  return [bales];
}

function wouldClose(index: number, held: bigint): boolean {
  const { kind, exits, capacity } = stations[index];
  if (kind === "press") return blocked[index] && held >= exits[0].n - 1n;
  return kind === "bin" && held >= capacity;
}

// While no bin or press closes, order does not matter and totals can flow down.
function passAtOnce(start: number, count: bigint): boolean {
  const trial = states.map((state) => ({ ...state }));
  const due = stations.map(() => 0n);
  due[start] = count;
  // Each sweep goes once round every loop, and a press at least halves what goes round.
  for (let index = start; due.some((items) => items > 0n); index = (index + 1) % size) {
    const station = stations[index];
    const items = due[index];
    if (items === 0n) continue;
    const { received, held } = trial[index];
    if (received + items > MOST_RECEIVED || wouldClose(index, held + items)) return false;
    due[index] = 0n;
    receive(station, trial[index], items).forEach((share, i) => {
      due[station.exits[i].to] += share;
    });
  }
  states = trial;
  return true;
}

// Returns how many of the items are not received.
function offer(index: number, count: bigint, fresh: boolean): bigint {
  if (count === 0n || !open[index]) return count;
  const passed = passAtOnce(index, count);
  if (!passed && count > 1n) {
    return offer(index, count / 2n, fresh) + offer(index, count - count / 2n, fresh);
  }
  if (fresh) fed += count;
  if (passed) return 0n;
  const station = stations[index];
  const shares = receive(station, states[index], 1n);
  refresh();
  if (station.kind === "bin" && isFull(index)) lines.push(`bin ${index + 1} full at ${fed}`);
  shares.forEach((share, i) => {
    const lost = offer(station.exits[i].to, share, false);
    scrapped[index] += lost;
  });
  return 0n;
}

function feed(start: number, count: bigint): void {
  fed = 0n;
  offer(start, count, true);
  lines.push(`fed ${fed}`);
}

function take(index: number, count: bigint): void {
  const taken = min(count, states[index].held);
  states[index].held -= taken;
  lines.push(`took ${taken}`);
}

for (let i = 0; i < commands; i++) {
  refresh();
  (nextWord() === "feed" ? feed : take)(nextIndex(), nextCount());
}
refresh();
for (const [index, { received, held, turn }] of states.entries()) {
  const { kind } = stations[index];
  const detail = kind === "switch" ? turn + 1 : kind === "cutter" ? scrapped[index] : held;
  lines.push(`${index + 1} ${open[index] ? "open" : "closed"} ${received} ${detail}`);
}
console.log(lines.join("\n"));
