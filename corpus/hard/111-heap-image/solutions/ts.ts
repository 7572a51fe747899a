import { readFileSync } from "node:fs";

const [TEXT, LIST, SET, SLICE, MOVED, CELL, WEAK, WATCH, TABLE, NOTHING] = Array(10).keys();
// Records are numbered from 1 in input order, so nil sorts first. Nil's only item is the root.
const NIL = 0;

type HeapRecord = { kind: number; items: number[]; start: number; length: number };

const isCounted = (kind: number) => kind <= SET || kind === TABLE;
const ascending = (values: Iterable<number>) => [...values].sort((a, b) => a - b);

function renamed(heap: HeapRecord[], name: (item: number) => number): HeapRecord[] {
  return heap.map((r) => (r.kind === TEXT ? r : { ...r, items: r.items.map(name) }));
}

function parse(data: Uint8Array): HeapRecord[] {
  let at = 0;
  const byte = () => data[at++];
  function number(): number {
    let value = -1;
    do value = (value + 1) * 128 + (byte() % 128);
    while (data[at - 1] >= 128);
    return value;
  }
  function address(): number {
    const [start, value] = [at, number() - 1];
    const d = Math.floor(value / 3);
    return value < 0 ? -1 : [d, at + d, start - d][value % 3];
  }
  const heap: HeapRecord[] = [{ kind: NOTHING, items: [address()], start: 0, length: 0 }];
  const index = new Map<number, number>();
  while (at < data.length) {
    index.set(at, heap.length);
    const kind = byte();
    const count = (isCounted(kind) ? number() : 1) * (kind === TABLE ? 2 : 1);
    const items = Array.from({ length: count }, kind === TEXT ? byte : address);
    const [start, length] = kind === SLICE ? [number(), number()] : [0, 0];
    heap.push({ kind, items, start, length });
  }
  return renamed(heap, (place) => {
    for (let step = 0; step < heap.length; step++) {
      const record = index.get(place) ?? NIL;
      if (heap[record].kind !== MOVED) return record;
      place = heap[record].items[0];
    }
    return NIL;
  });
}

function expand(heap: HeapRecord[], record: HeapRecord): void {
  if (record.kind !== SLICE) return;
  const source = heap[record.items[0]];
  // A chain that comes back here finds an empty list.
  [record.kind, record.items] = [LIST, []];
  expand(heap, source);
  if (source.kind > LIST) return;
  record.kind = source.kind;
  record.items = source.items.slice(record.start, record.start + record.length);
}

// Turns every reference to the first record that is equal to its target.
function mergeEqual(heap: HeapRecord[]): HeapRecord[] {
  for (let first = heap.map(() => NIL); ; ) {
    const rows = renamed(heap, (item) => first[item]);
    const seen = new Map<string, number>();
    const refined = rows.map((row, i) => {
      if (row.kind > SET) return i;
      if (row.kind === SET) row.items = ascending(new Set(row.items));
      const signature = `${row.kind}:${row.items}`;
      if (!seen.has(signature)) seen.set(signature, i);
      return seen.get(signature)!;
    });
    if (refined.every((record, i) => record === first[i])) return rows;
    first = refined;
  }
}

function objectsWithin(heap: HeapRecord[], thing: number): number[] {
  const seen = new Set([thing]);
  for (const next of seen) {
    const { kind, items } = heap[next];
    if (kind === LIST || kind === SET) items.forEach((item) => seen.add(item));
  }
  return [...seen].filter((x) => heap[x].kind >= CELL && x !== NIL);
}

// Returns the survivors and nil, after updating weaks, watches and tables.
function collect(heap: HeapRecord[]): number[] {
  const needs = heap.map((_, thing) => objectsWithin(heap, thing));
  const [kept, judged] = [new Set([NIL]), new Set<number>()];
  const isPresent = (thing: number) => needs[thing].every((x) => kept.has(x));
  const isWaiting = (x: number) => [WEAK, WATCH].includes(heap[x].kind) && !judged.has(x);
  function held(thing: number): number[] {
    const { kind, items } = heap[thing];
    if (kind !== TABLE) return kind === TEXT || isWaiting(thing) ? [] : items;
    const last = new Map<number, number>();
    for (let i = 0; i < items.length; i += 2) last.set(items[i], items[i + 1]);
    const keys = ascending(last.keys()).filter((key) => last.get(key) !== NIL && isPresent(key));
    return keys.flatMap((key) => [key, last.get(key)!]);
  }
  for (;;) {
    for (let size = 0; size < kept.size; ) {
      size = kept.size;
      for (const thing of kept) held(thing).forEach((item) => kept.add(item));
    }
    // What is present stays present, so one verdict is final. Holding a present target from then
    // on adds no object.
    const fresh = [...kept].filter(isWaiting);
    if (fresh.length === 0) break;
    for (const thing of fresh) {
      judged.add(thing);
      if (isPresent(heap[thing].items[0])) continue;
      if (heap[thing].kind === WEAK) heap[thing].items = [NIL];
      else heap[thing].kind = CELL;
    }
  }
  for (const thing of kept) if (heap[thing].kind === TABLE) heap[thing].items = held(thing);
  return ascending(kept);
}

function encode(value: number): number[] {
  const out = [value % 128];
  while (value >= 128) {
    value = (value >> 7) - 1;
    out.unshift(128 + (value % 128));
  }
  return out;
}

function reference(to: number, start: number, end: number): number[] {
  return encode(Math.min(3 * to + 1, to >= end ? 3 * (to - end) + 2 : 3 * (start - to) + 3));
}

function placesOf(start: number, sizes: number[]): number[] {
  return [start, ...sizes.map((size) => (start += size))];
}

function write(heap: HeapRecord[], survivors: number[]): string {
  const layouts = survivors.map((thing) => {
    const { kind, items } = heap[thing];
    const head = thing === NIL ? [] : [kind];
    if (isCounted(kind)) head.push(items.length / (kind === TABLE ? 2 : 1));
    const cuts = survivors
      .filter((source) => kind <= LIST && heap[source].kind === kind && source !== thing)
      .map((source) => [source, Buffer.from(heap[source].items).indexOf(Buffer.from(items))])
      .filter(([, start]) => start >= 0);
    return { thing, head, cuts, full: items.map((item) => [item]) };
  });
  const records = heap.map((_, thing) => Buffer.alloc(survivors.includes(thing) ? 1 : 0));
  // No form shrinks when anything else grows, so growing from one byte gives the shortest image.
  // The full forms grow too, whether or not they are in use.
  for (let grown = true; grown; ) {
    grown = false;
    const starts = placesOf(0, records.map((record) => record.length));
    for (const { thing, head, cuts, full } of layouts) {
      const { kind, items } = heap[thing];
      const [at, next] = [starts[thing], starts[thing + 1]];
      const address = (target: number, end: number) => starts[target] + (target > thing ? end - next : 0);
      const places = placesOf(at + head.length, full.map((piece) => piece.length));
      items.forEach((item, i) => {
        if (kind === TEXT || item === NIL) return;
        full[i] = reference(address(item, places[items.length]), places[i], places[i + 1]);
        grown ||= full[i].length > places[i + 1] - places[i];
      });
      // The length of a slice's reference has no effect on its value.
      const slices = cuts.map(([source, start]) => [
        SLICE,
        ...reference(address(source, at + 4), at + 1, at + 2),
        start,
        items.length,
      ]);
      const forms = [[...head, ...full.flat()], ...slices].map((form) => Buffer.from(form));
      records[thing] = forms.sort((a, b) => a.length - b.length || a.compare(b))[0];
      grown ||= records[thing].length > next - at;
    }
  }
  return Buffer.concat(records).toString("hex");
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const records = parse(Buffer.from(line, "hex"));
  for (const record of records) expand(records, record);
  const heap = mergeEqual(records);
  console.log(write(heap, collect(heap)));
}
