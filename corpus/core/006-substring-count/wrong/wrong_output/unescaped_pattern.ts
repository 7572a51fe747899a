// Uses the pattern as a regular expression without escaping it.
import { readFileSync } from "node:fs";

const [pattern, text] = readFileSync(0, "utf8").split("\n");
let count = 0;
try {
  count = text.match(new RegExp(pattern, "g"))?.length ?? 0;
} catch {}
console.log(String(count));
