import { readFileSync } from "node:fs";

const NIL = 0;
const FOREVER = 1e9;
const FAULT = -1;

// A place is owner * SPAN + selector. Variables belong to NIL, an entry's selector is its key,
// and the fields have the selectors FIELD and FIELD + 1.
const SPAN = 16384;
const FIELD = 16000;
const ownerOf = (place: number) => Math.floor(place / SPAN);
/** The other object that a place depends on: an entry's key, or else the owner again. */
const partnerOf = (place: number) =>
  place < SPAN || place % SPAN >= FIELD ? ownerOf(place) : place % SPAN;

/** `saved` is the passes left, the kept object or the undo mark. */
type Block = { word: string; line: number; saved: number; newest: number };
/** An object supports `value` for as long as `partner` is alive too. */
type Link = { partner: number; value: number };

/** Runs the program without deciding what is alive, which the program cannot act on. */
class Machine {
  places = new Map<number, number>();
  /** An object does not die before this step. */
  lastSeen = [0];
  undo: [number, number][] = [];
  blocks: Block[] = [];
  tries = 0;
  step = 0;
  printed = new Map<number, string>();

  get(place: number): number {
    return place === FAULT ? FAULT : (this.places.get(place) ?? NIL);
  }

  locate(path: string): number {
    let place = path.charCodeAt(0);
    for (let i = 2; i < path.length; i += 2) {
      const owner = this.get(place);
      const key = path[i] <= "1" ? FIELD + Number(path[i]) : this.get(path.charCodeAt(i));
      if (owner === NIL || key === NIL) return FAULT;
      place = owner * SPAN + key;
    }
    return place;
  }

  read(path: string): number {
    return path === "nil" ? NIL : this.get(this.locate(path));
  }

  leave(rollBack: boolean): Block {
    const block = this.blocks.pop()!;
    if (block.word === "keep") this.lastSeen[block.saved] = this.step;
    if (block.word !== "try") return block;
    this.tries--;
    const changes = this.undo.slice(block.saved);
    for (const [, old] of changes) if (old <= block.newest) this.lastSeen[old] = this.step;
    if (rollBack) {
      // The places of newer objects stay as they were when those objects died.
      const older = changes.filter(([p]) => Math.max(ownerOf(p), partnerOf(p)) <= block.newest);
      for (const [place] of older) this.lastSeen[this.get(place)] = this.step;
      for (const [place, old] of older.reverse()) this.places.set(place, old);
    }
    if (rollBack || this.tries === 0) this.undo.length = block.saved;
    return block;
  }

  /** Executes one line and returns the next, or FAULT. */
  execute([word, p, q]: string[], line: number, end: number): number {
    const enter = (saved: number) =>
      this.blocks.push({ word, line, saved, newest: this.lastSeen.length - 1 });
    if (word === "new" || word === "set") {
      const place = this.locate(p);
      const value = word === "new" ? this.lastSeen.length : this.read(q);
      if (place === FAULT || value === FAULT) return FAULT;
      if (word === "new") {
        this.lastSeen.push(0);
        this.printed.set(this.step, "new");
      }
      this.lastSeen[this.get(place)] = this.step;
      if (this.tries > 0) this.undo.push([place, this.get(place)]);
      this.places.set(place, value);
    } else if (word === "show" || word === "while" || word === "keep") {
      const value = this.read(p);
      if (value === FAULT) return FAULT;
      if (word === "show") this.printed.set(this.step, `show ${value || "nil"}`);
      else if (word === "while" && value === NIL) return end + 1;
      else enter(value);
    } else if (word === "count") {
      this.printed.set(this.step, "count");
    } else if (word === "fail") {
      return FAULT;
    } else if (word === "repeat") {
      enter(Number(p));
    } else if (word === "try") {
      this.tries++;
      enter(this.undo.length);
    } else {
      const block = this.blocks.at(-1)!;
      if (block.word === "repeat" && --block.saved > 0) return block.line + 1;
      if (this.leave(false).word === "while") return block.line;
    }
    return line + 1;
  }

  run(program: string[][]): void {
    const ends = program.map(() => 0);
    const opened: number[] = [];
    program.forEach(([word], line) => {
      if (word === "end") ends[opened.pop()!] = line;
      else if (["repeat", "while", "keep", "try"].includes(word)) opened.push(line);
    });
    for (let line = 0; line < program.length; ) {
      this.step++;
      line = this.execute(program[line], line, ends[line]);
      if (line !== FAULT) continue;
      this.printed.set(this.step, `fault ${this.step}`);
      if (this.tries === 0) return;
      let block = this.leave(true);
      while (block.word !== "try") block = this.leave(true);
      line = ends[block.line] + 1;
    }
  }
}

/** Gives `label` to every unlabelled object that `next` leads to from `root`. */
function flood(labels: number[], root: number, label: number, next: (x: number) => number[]) {
  const stack = [root];
  while (stack.length > 0) {
    const x = stack.pop()!;
    if (labels[x]) continue;
    labels[x] = label;
    stack.push(...next(x));
  }
}

/** Nothing revives, so an object lives as long as it is seen or a final link supports it. */
function deathSteps(machine: Machine, links: Link[][]): number[] {
  const seen = machine.lastSeen;
  for (const [place, value] of machine.places) if (place < SPAN) seen[value] = FOREVER;
  for (const block of machine.blocks) if (block.word === "keep") seen[block.saved] = FOREVER;
  const death = seen.map(() => 0);
  const supported = (x: number) => links[x].filter((l) => death[l.partner]).map((l) => l.value);
  for (const root of [...seen.keys()].slice(1).sort((x, y) => seen[y] - seen[x])) {
    flood(death, root, seen[root], supported);
  }
  return death;
}

/** Names each object's strongly connected component, by Kosaraju's method. */
function components(holds: number[][]): number[] {
  const heldBy = holds.map((): number[] => []);
  const finished: number[] = [];
  const visited = new Set<number>();
  const stack = [...holds.keys()].slice(1); // a negative number finishes that object
  while (stack.length > 0) {
    const x = stack.pop()!;
    if (x < 0) {
      finished.push(-x);
    } else if (!visited.has(x)) {
      visited.add(x);
      stack.push(-x, ...holds[x]);
      for (const y of holds[x]) heldBy[y].push(x);
    }
  }
  const group = holds.map(() => NIL);
  for (const root of finished.reverse()) flood(group, root, root, (x) => heldBy[x]);
  return group;
}

function deathOrder(death: number[], links: Link[][]): Map<number, number[]> {
  const holds = links.map((own, x) =>
    own.filter((l) => death[l.value] === death[x] && death[l.partner] >= death[x]).map((l) => l.value),
  );
  const group = components(holds);
  const members = holds.map((): number[] => []);
  const exits = holds.map((): number[] => []);
  const waiting = holds.map(() => 0);
  const listed = holds.map(() => 0);
  holds.forEach((held, x) => {
    members[group[x]].push(x);
    for (const y of held.filter((y) => group[y] !== group[x])) {
      exits[group[x]].push(group[y]);
      waiting[group[y]]++;
    }
  });
  const ready = Uint8Array.from(group, (g) => Number(waiting[g] === 0));
  const order = new Map<number, number[]>();
  for (let x = ready.indexOf(1, 1); x > 0; x = ready.indexOf(1, 1)) {
    ready[x] = 0;
    if (!order.has(death[x])) order.set(death[x], []);
    order.get(death[x])!.push(x);
    if (++listed[group[x]] < members[group[x]].length) continue;
    for (const later of exits[group[x]]) {
      if (--waiting[later] === 0) for (const y of members[later]) ready[y] = 1;
    }
  }
  return order;
}

function main(): void {
  const machine = new Machine();
  machine.run(readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ")));
  const links = machine.lastSeen.map((): Link[] => []);
  for (const [place, value] of machine.places) {
    const [owner, partner] = [ownerOf(place), partnerOf(place)];
    if (owner === NIL || value === NIL) continue;
    links[owner].push({ partner, value });
    if (partner !== owner) links[partner].push({ partner: owner, value });
  }
  const order = deathOrder(deathSteps(machine, links), links);
  const out: string[] = [];
  let alive = 0;
  for (let step = 1; step <= machine.step; step++) {
    const text = machine.printed.get(step);
    if (text === "new") alive++;
    else if (text) out.push(text === "count" ? `count ${alive}` : text);
    const dead = order.get(step);
    if (dead) {
      alive -= dead.length;
      out.push(`dead ${step}: ${dead.join(" ")}`);
    }
  }
  out.push(`stop ${machine.step} ${alive}`);
  console.log(out.join("\n"));
}

main();
