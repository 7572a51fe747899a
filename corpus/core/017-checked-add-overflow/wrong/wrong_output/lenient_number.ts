// Leaves validation to Number(), which accepts blank lines, hex and exponents.
import { readFileSync } from "node:fs";

const [a, b] = readFileSync(0, "utf8").split("\n").map(Number);
const valid = [a, b, a + b].every((n) => Number.isInteger(n) && n >= 0 && n < 2 ** 32);
console.log(valid ? String(a + b) : "error");
