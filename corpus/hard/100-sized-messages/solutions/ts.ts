// A text is hopeful if, padded with blanks to some length, it can be filled in as a value.
import { readFileSync } from "node:fs";

const LIMIT = 60;
const BLANK = " ";
const ALPHABET = ",-0123456789:<=>[]abcd{}";
const KEYS = "abcd";
const NONE = Infinity;

// Fills a pattern with integers of at least `low`, and returns the smallest `low` that can be
// left to the next item of a list, or NONE.
type Item = (pattern: string, low: number, keys: string) => number;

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

const integer: Item = (pattern, low) => {
  for (let n = low; n < 256 && pattern.length <= 3; n++) {
    if (`${n}`.length === pattern.length && matches(pattern, 0, `${n}`)) return n + 1;
  }
  return NONE;
};

function spellRun(first: number, last: number): string {
  if (first === last) return `${first}`;
  return last === first + 1 ? `${first},${last}` : `${first}-${last}`;
}

const runs = cached((pattern: string, low: number): number => {
  let best = NONE;
  for (let first = low; first < 25; first++) {
    if (!matches(pattern, 0, `${first}`)) continue;
    for (let last = first; last < 25; last++) {
      const run = spellRun(first, last);
      if (!matches(pattern, 0, run)) continue;
      if (run.length === pattern.length) {
        best = Math.min(best, last + 1);
      } else if (matches(pattern, run.length, ",")) {
        best = Math.min(best, runs(pattern.slice(run.length + 1), last + 2));
      }
    }
  }
  return best;
});

const set: Item = (pattern, low) => {
  if (!enclosed(pattern, "<", ">")) return NONE;
  return pattern.length === 2 ? low : runs(pattern.slice(1, -1), low);
};

const record: Item = (pattern, _low, keys) => {
  const head = `{${pattern.length}:`;
  if (!enclosed(pattern, head, "}")) return NONE;
  const body = pattern.slice(head.length, -1);
  return body === "" || fields(body, keys, "") ? 0 : NONE;
};

const ITEMS = [integer, set, record];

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

function items(item: Item, body: string, stride: number, keys: string): boolean {
  let low = 0;
  for (let start = 0; start < body.length; start += stride) {
    if (start > 0 && !matches(body, start - 1, ",")) return false;
    low = item(body.slice(start, start + stride - 1), low, keys);
    if (low === NONE) return false;
  }
  return true;
}

function list(pattern: string, keys: string): boolean {
  if (!enclosed(pattern, "[", "]")) return false;
  for (let count = 1; count * 2 < pattern.length; count++) {
    const head = `[${count}:`;
    const stride = (pattern.length - head.length) / count;
    if (!Number.isInteger(stride) || stride < 2 || !matches(pattern, 0, head)) continue;
    const body = pattern.slice(head.length, -1);
    if (ITEMS.some((item) => items(item, body, stride, keys))) return true;
  }
  return false;
}

const value = cached(
  (pattern: string, keys: string): boolean =>
    ITEMS.some((item) => item(pattern, 0, keys) !== NONE) || list(pattern, keys),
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
