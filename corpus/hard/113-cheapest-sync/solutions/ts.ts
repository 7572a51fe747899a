import { readFileSync } from "node:fs";

type Contents = Map<string, string>;
/** The operand is the source, or the content of a PUT. */
type Write = { target: string; method: string; operand: string };

const [base, , ...entries] = readFileSync(0, "utf8").trim().split(/\s+/);
const manifest: Contents = new Map();
const store: Contents = new Map();
const revisions = new Map<string, string>();
const locked = new Set<string>();
let requests = 0;

async function send(tail: string, options: RequestInit = {}) {
  const reply = await fetch(`${base}/files${tail}`, options);
  requests++;
  return { status: reply.status, headers: reply.headers, text: await reply.text() };
}

function readReport(text: string): void {
  for (const line of text.split("\n").slice(0, -1)) {
    const [name, content, revision] = line.split(" ");
    if (content === "-") {
      store.delete(name);
    } else {
      store.set(name, content);
      revisions.set(name, revision);
    }
  }
}

function apply(files: Contents, { target, method, operand }: Write): void {
  if (method === "DELETE") files.delete(target);
  else files.set(target, method === "PUT" ? operand : files.get(operand)!);
  if (method === "MOVE") files.delete(operand);
}

function tally(pairs: [string, string][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [, content] of pairs) counts.set(content, (counts.get(content) ?? 0) + 1);
  return counts;
}

/** How many files are left over when as many as possible get one of their two seats. */
function unseated(options: string[][], room: Map<string, number>): number {
  const seats: string[] = [];
  function seat(file: number, seen: Set<string>): boolean {
    return options[file].some((place) => {
      if (seen.has(place)) return false;
      seen.add(place);
      const here = [...seats.keys()].filter((other) => seats[other] === place);
      const free = here.length < (room.get(place) ?? 0) || here.some((other) => seat(other, seen));
      if (free) seats[file] = place;
      return free;
    });
  }
  return options.filter((_, file) => !seat(file, new Set())).length;
}

/** The PUTs and the writes of a best plan from files. */
function cost(files: Contents) {
  const wrong = [...manifest].filter(([name, want]) => !locked.has(name) && files.get(name) !== want);
  const wanted = tally(wrong);
  const held = tally([...files]);
  // A file that must go needs no write of its own if it moves out to a name that wants its
  // content, or if another such file moves in on top of it, or an upload does.
  const going = [...files].filter(([name, old]) => !locked.has(name) && old !== manifest.get(name));
  const movable = tally(going);
  const room = new Map<string, number>();
  for (const [content, count] of wanted) {
    room.set(`out ${content}`, count);
    room.set(`in ${content}`, held.has(content) ? (movable.get(content) ?? 0) : 1);
  }
  const options = going.map(([name, old]) => [`out ${old}`, `in ${manifest.get(name) ?? ""}`]);
  const stuck = unseated(options, room);
  // A ring needs one extra write, unless one of its contents is also held or wanted elsewhere.
  const links: Contents = new Map();
  for (const [name, want] of wrong) {
    const old = files.get(name);
    if (old && held.get(want) === 1 && wanted.get(want) === 1) links.set(old, want);
  }
  let rings = 0;
  let ringed = 0;
  for (const start of links.keys()) {
    const before = links.size;
    let content = start;
    while (links.has(content)) {
      const next = links.get(content)!;
      links.delete(content);
      content = next;
    }
    if (content === start) {
      rings++;
      ringed += before - links.size;
    }
  }
  const puts = [...wanted.keys()].filter((content) => !held.has(content)).length;
  if (rings > 0 && ringed === wrong.length && stuck === 0) {
    // Nowhere to park: clear a name that a copy can restore, or else give up one file.
    const twin = [...files].some(([name, content]) => !locked.has(name) && held.get(content)! > 1);
    return twin ? { puts: 0, writes: ringed + rings + 1 } : { puts: 1, writes: ringed + rings - 1 };
  }
  // Parking a ring's file on a stuck file also gets rid of that one.
  return { puts, writes: wrong.length + Math.max(rings, stuck) };
}

/** The allowed writes in order, less those that plainly begin no best plan. */
function* candidates(best: ReturnType<typeof cost>): Generator<Write> {
  for (const target of [...new Set([...manifest.keys(), ...store.keys()])].sort()) {
    if (locked.has(target)) continue;
    if (store.has(target)) {
      // Any write would destroy this file, so a best plan must be able to do without it.
      const spoilt = cost(new Map(store).set(target, "?"));
      if ((spoilt.puts - best.puts || spoilt.writes - best.writes) > 0) continue;
    }
    const sources = [...store.keys()].filter((name) => name !== target).sort();
    if (store.has(target)) yield { target, method: "DELETE", operand: "" };
    else for (const operand of sources) yield { target, method: "COPY", operand };
    for (const operand of sources) {
      if (!locked.has(operand)) yield { target, method: "MOVE", operand };
    }
    const want = manifest.get(target);
    if (want) yield { target, method: "PUT", operand: want };
  }
}

function choose(): Write | undefined {
  const now = cost(store);
  for (const write of candidates(now)) {
    const files = new Map(store);
    apply(files, write);
    const { puts, writes } = cost(files);
    if (puts + Number(write.method === "PUT") === now.puts && writes + 1 === now.writes) return write;
  }
}

/** Sends a write, and returns whether it was carried out. */
async function attempt(write: Write): Promise<boolean> {
  const { target, method, operand } = write;
  const before = store.has(target) ? `"${revisions.get(target)}"` : null;
  const headers = new Headers(before ? { "If-Match": before } : { "If-None-Match": "*" });
  if (method === "COPY" || method === "MOVE") headers.set("Source", operand);
  let reply = await send(`/${target}`, { method, headers, body: method === "PUT" ? operand : null });
  if (reply.status === 504) {
    reply = await send(`/${target}`);
    if (reply.headers.get("ETag") === before) return false;
  } else if (reply.status !== 200) {
    if (reply.status === 412) readReport(reply.text);
    if (reply.status === 423) locked.add(reply.text.trim());
    if (reply.status === 413) {
      for (const [name, content] of manifest) if (content === operand) manifest.delete(name);
    }
    return false;
  }
  apply(store, write);
  if (method === "MOVE") revisions.set(target, revisions.get(operand)!);
  else if (method !== "DELETE") revisions.set(target, reply.headers.get("ETag")!.slice(1, -1));
  return true;
}

async function main(): Promise<void> {
  for (let at = 0; at < entries.length; at += 2) manifest.set(entries[at], entries[at + 1]);
  let page = await send("");
  readReport(page.text);
  while (page.headers.has("Next")) {
    page = await send(`?cursor=${page.headers.get("Next")}`);
    readReport(page.text);
  }
  let writes = 0;
  for (let write = choose(); write; write = choose()) {
    if (await attempt(write)) writes++;
  }
  for (const name of [...store.keys()].sort()) {
    console.log(`${name} ${store.get(name)} ${revisions.get(name)}`);
  }
  console.log(`requests ${requests} writes ${writes}`);
}

main();
