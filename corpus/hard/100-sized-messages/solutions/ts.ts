// A text is hopeful if, padded with blanks to some length, it can be filled in as a value.
import { readFileSync } from "node:fs";

const LIMIT = 60;
const BLANK = " ";
const ALPHABET = ",-0123456789:<=>[]abcd{}";
const KEYS = "abcd";
const SHORT = 2 ** 10 - 1;

function cached<A extends unknown[], R>(compute: (...args: A) => R): (...args: A) => R {
  const known = new Map<string, R>();
  return (...args) => {
    const key = args.join("\n");
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key)!;
  };
}

function matches(pattern: string, at: number, literal: string): boolean {
  if (at + literal.length > pattern.length) return false;
  for (let i = 0; i < literal.length; i++) {
    if (pattern[at + i] !== BLANK && pattern[at + i] !== literal[i]) return false;
  }
  return true;
}

function enclosed(pattern: string, head: string, tail: string): boolean {
  const last = pattern.length - 1;
  return head.length <= last && matches(pattern, 0, head) && matches(pattern, last, tail);
}

function numbers(items: string[]): boolean {
  if (items[0].length > 3) return false;
  let n = 0;
  for (const item of items) {
    while (n < 256 && (`${n}`.length !== item.length || !matches(item, 0, `${n}`))) n++;
    n++;
  }
  return n <= 256;
}

// A run `5-9` can give way to `5,9`, which is as long and uses fewer members. So the blank part of
// a set has no three members in a row, and each takes two or three characters with its separator.
// `free` has a bit for each member that no item has taken.

function allMembers(free: number): number {
  return free && (free & 1) + allMembers(free >> 1);
}

function mostMembers(free: number): number {
  return (free & 3) === 3 ? 2 + mostMembers(free >> 3) : free && (free & 1) + mostMembers(free >> 1);
}

// How many one-digit members a set might have, if its members take `size` characters.
function shortCounts(free: number, size: number): number[] {
  const counts = [];
  for (let n = 0; n <= mostMembers(free & SHORT) && 2 * n <= size; n++) {
    if ((size - 2 * n) % 3 === 0 && size - 2 * n <= 3 * mostMembers(free >> 10)) counts.push(n);
  }
  return counts;
}

// A test by counting, which every way to finish this set and the later ones passes.
function enough(free: number, low: number, size: number, later: string[]): boolean {
  const others = later.length ? shortCounts(free, later[0].length + 1) : [0];
  if (others.length === 0) return false;
  const total = later.reduce((sum, inside) => sum + inside.length + 1, size);
  for (const own of shortCounts((free >> low) << low, size)) {
    const most = Math.min(own + later.length * others.at(-1)!, allMembers(free & SHORT));
    for (let n = own + later.length * others[0]; n <= most; n += 3) {
      if (total - 2 * n <= 3 * allMembers(free >> 10)) return true;
    }
  }
  return false;
}

function spellRun(first: number, last: number): string {
  if (first === last) return `${first}`;
  return last === first + 1 ? `${first},${last}` : `${first}-${last}`;
}

// Whether the rest of one set and the insides of the later ones can be filled.
function runs(pattern: string, later: string[], low: number, free: number): boolean {
  if (!enough(free, low, pattern.length + 1, later)) return false;
  const ranged = pattern.slice(0, 3).includes("-");
  for (let first = low; first < 25; first++) {
    let left = free;
    for (let last = first; (left >> last) & 1 && (ranged || last < first + 2); last++) {
      left -= 1 << last;
      const run = spellRun(first, last);
      if (run.length === pattern.length && matches(pattern, 0, run)) {
        if (later.length === 0 || runs(later[0], later.slice(1), 0, left)) return true;
      } else if (matches(pattern, 0, `${run},`)) {
        if (runs(pattern.slice(run.length + 1), later, last + 2, left)) return true;
      }
    }
  }
  return false;
}

function sets(items: string[]): boolean {
  if (!items.every((item) => enclosed(item, "<", ">"))) return false;
  const [first, ...later] = items.map((item) => item.slice(1, -1));
  return first === "" || runs(first, later, 0, 2 ** 25 - 1);
}

function record(pattern: string, keys: string): boolean {
  const head = `{${pattern.length}:`;
  if (!enclosed(pattern, head, "}")) return false;
  const body = pattern.slice(head.length, -1);
  return body === "" || fields(body, keys, "");
}

const fields = cached((pattern: string, keys: string, previous: string): boolean => {
  for (const key of keys) {
    if (key <= previous || !matches(pattern, 0, `${key}=`)) continue;
    const inner = keys.replace(key, "");
    if (value(pattern.slice(2), inner)) return true;
    for (let end = 3; end < pattern.length; end++) {
      if (
        matches(pattern, end, ",") &&
        value(pattern.slice(2, end), inner) &&
        fields(pattern.slice(end + 1), keys, key)
      ) {
        return true;
      }
    }
  }
  return false;
});

function oneKind(items: string[], keys: string): boolean {
  return numbers(items) || sets(items) || items.every((item) => record(item, keys));
}

function list(pattern: string, keys: string): boolean {
  if (!enclosed(pattern, "[", "]")) return false;
  for (let count = 1; count * 2 < pattern.length; count++) {
    const head = `[${count}:`;
    const stride = (pattern.length - head.length) / count;
    if (!Number.isInteger(stride) || stride < 2 || !matches(pattern, 0, head)) continue;
    const starts = Array.from({ length: count }, (_, index) => head.length + index * stride);
    if (!starts.slice(1).every((start) => matches(pattern, start - 1, ","))) continue;
    const items = starts.map((start) => pattern.slice(start, start + stride - 1));
    if (oneKind(items, keys)) return true;
  }
  return false;
}

const value = cached(
  (pattern: string, keys: string): boolean => oneKind([pattern], keys) || list(pattern, keys),
);

function hopeful(text: string): boolean {
  for (let length = text.length; length <= LIMIT; length++) {
    if (value(text.padEnd(length, BLANK), KEYS)) return true;
  }
  return false;
}

function isMessage(text: string): boolean {
  return text.length <= LIMIT && value(text, KEYS);
}

function report(line: string): string {
  if (isMessage(line)) return "ok";
  let good = 0;
  while (good < line.length && hopeful(line.slice(0, good + 1))) good++;
  const prefix = line.slice(0, good);
  const expected = [...ALPHABET].filter((c) => hopeful(prefix + c)).join("");
  return `error ${good + 1} ${expected}${isMessage(prefix) ? "$" : ""}`;
}

console.log(readFileSync(0, "utf8").trimEnd().split("\n").map(report).join("\n"));
