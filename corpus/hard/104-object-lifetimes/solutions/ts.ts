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

/**
 * What one store put in a place. A forget sets `until`, the step in which it stops keeping its
 * value alive, and `cut`, the last step before which it is in its place.
 */
type Content = { place: number; value: number; stored: number; until: number; cut: number };
const EMPTY: Content = { place: 0, value: NIL, stored: 0, until: FOREVER, cut: FOREVER };
/** `saved` is the passes left or the kept object. */
type Block = { word: string; line: number; saved: number };
type Try = { entered: number; mark: number; forgetMark: number; newest: number };
/** An object supports `content` while `partner` is alive too. */
type Link = { partner: number; content: Content };

/** Runs the program without deciding what is alive, which the program cannot act on. */
class Machine {
  places = new Map<number, Content>();
  /** An object does not die before this step. */
  lastSeen = [0];
  undo: [number, Content][] = [];
  /** By key: entries stored before this step read as nil. */
  forgot = new Int32Array(SPAN);
  /** The undo log of `forgot`. */
  forgets: [number, number][] = [];
  /** By key: the contents that have not been swept, oldest first. */
  keyed = Array.from({ length: FIELD }, (): Content[] => []);
  blocks: Block[] = [];
  tries: Try[] = [];
  step = 0;
  printed = new Map<number, string>();

  get(place: number): number {
    if (place === FAULT) return FAULT;
    const { value, stored } = this.places.get(place) ?? EMPTY;
    return place < SPAN || stored > this.forgot[place % SPAN] ? value : NIL;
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

  letGo({ value, until }: Content): void {
    this.lastSeen[value] = Math.max(this.lastSeen[value], Math.min(this.step, until));
  }

  store(place: number, value: number): void {
    const old = this.places.get(place) ?? EMPTY;
    const content = { place, value, stored: this.step, until: FOREVER, cut: FOREVER };
    this.letGo(old);
    this.places.set(place, content);
    if (place >= SPAN && place % SPAN < FIELD) this.keyed[place % SPAN].push(content);
    if (this.tries.length > 0) this.undo.push([place, old]);
  }

  /** Ends the forgotten entries that no running try could bring back. */
  sweep(key: number, cut: number): void {
    const stores = this.keyed[key];
    const after = (step: number) => stores.findLastIndex((c) => c.stored < step) + 1;
    const first = after(this.tries.at(-1)?.entered ?? 0);
    for (const content of stores.splice(first, after(this.forgot[key]) - first)) {
      if (this.places.get(content.place) === content) Object.assign(content, { until: this.step, cut });
    }
  }

  leave(rollBack: boolean): Block {
    const block = this.blocks.pop()!;
    if (block.word === "keep") this.lastSeen[block.saved] = this.step;
    if (block.word !== "try") return block;
    const { mark, forgetMark, newest } = this.tries.pop()!;
    const changes = this.undo.slice(mark);
    for (const [, old] of changes) if (old.value <= newest) this.letGo(old);
    for (const [key, old] of new Map(this.forgets.slice(forgetMark).reverse())) {
      if (rollBack) this.forgot[key] = old;
      else this.sweep(key, this.step - 1);
    }
    if (rollBack) {
      // The places of newer objects stay as they were when those objects died.
      const older = changes.filter(([p]) => Math.max(ownerOf(p), partnerOf(p)) <= newest);
      for (const [place] of older) this.letGo(this.places.get(place)!);
      for (const [place, old] of older.reverse()) this.places.set(place, old);
    }
    if (rollBack || this.tries.length === 0) [this.undo.length, this.forgets.length] = [mark, forgetMark];
    return block;
  }

  /** Executes one line and returns the next, or FAULT. */
  execute([word, p, q]: string[], line: number, end: number): number {
    const enter = (saved: number) => this.blocks.push({ word, line, saved });
    if (word === "new" || word === "set") {
      const place = this.locate(p);
      const value = word === "new" ? this.lastSeen.length : this.read(q);
      if (place === FAULT || value === FAULT) return FAULT;
      if (word === "new") {
        this.lastSeen.push(0);
        this.printed.set(this.step, "new");
      }
      this.store(place, value);
    } else if (word === "forget") {
      const key = this.read(p);
      if (key === FAULT) return FAULT;
      this.forgets.push([key, this.forgot[key]]);
      this.forgot[key] = this.step;
      this.sweep(key, this.step);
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
      const [mark, forgetMark] = [this.undo.length, this.forgets.length];
      this.tries.push({ entered: this.step, mark, forgetMark, newest: this.lastSeen.length - 1 });
      enter(0);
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
      if (this.tries.length === 0) return;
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
  const never = machine.step + 1;
  for (const [place, { value }] of machine.places) if (place < SPAN) seen[value] = never;
  for (const block of machine.blocks) if (block.word === "keep") seen[block.saved] = never;
  const death = seen.map(() => 0);
  const due = Array.from({ length: never + 1 }, (): number[] => []);
  for (let x = 1; x < seen.length; x++) due[seen[x]].push(x);
  for (let step = never; step > 0; step--) {
    for (const x of due[step]) {
      if (death[x]) continue;
      death[x] = step;
      for (const { partner, content } of links[x]) {
        if (death[partner]) due[Math.min(step, content.until)].push(content.value);
      }
    }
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
    own
      .filter((l) => death[l.content.value] === death[x] && Math.min(death[l.partner], l.content.cut) >= death[x])
      .map((l) => l.content.value),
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
  for (const [place, content] of machine.places) {
    const [owner, partner] = [ownerOf(place), partnerOf(place)];
    if (owner === NIL || content.value === NIL) continue;
    links[owner].push({ partner, content });
    if (partner !== owner) links[partner].push({ partner: owner, content });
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
