// Rounds down with `| 0`, which makes a quotient of 2^31 or more negative.
import { readFileSync } from "node:fs";

const [a = NaN, b = NaN] = readFileSync(0, "utf8")
  .split("\n")
  .map((line) => (/^\d+\s*$/.test(line) ? Number(line) : NaN));
console.log(a < 2 ** 32 && b < 2 ** 32 && b > 0 ? String((a / b) | 0) : "error");
